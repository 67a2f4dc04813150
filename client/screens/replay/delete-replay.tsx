import type { MatchDetails } from '../../../shared/api/library.ts';
import { sendJson } from '../../net/api.ts';
import { Button } from '../../widgets/button.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { useRequest } from '../../widgets/use-request.ts';

/** For the host: takes this replay, and the names in it, out of the library and its room. */
export function DeleteReplay({ match, onClose }: { match: MatchDetails; onClose: () => void }) {
  const { send, refusal } = useRequest();

  async function remove(): Promise<void> {
    await sendJson('DELETE', `api/host/matches/${match.id}`);
    location.replace(new URL('replays', document.baseURI));
  }

  return (
    <Dialog title="Delete this replay?" closer="Keep it" onClose={onClose}>
      <p>
        It leaves the library and its room for good, and its link stops working. Bets on it stay in
        their owners’ histories.
      </p>
      <Button tint="red" onClick={(button) => send(button, remove)}>
        Yes, delete it
      </Button>
      {refusal && (
        <p role="alert" data-tone="loss">
          {refusal}
        </p>
      )}
    </Dialog>
  );
}
