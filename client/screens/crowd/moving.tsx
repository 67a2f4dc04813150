import { MOVE_MINUTES } from '../../../shared/crowd.ts';
import type { RoomLink } from '../../../shared/room-settings.ts';
import { fetchJson, sendJson } from '../../net/api.ts';
import type { RoomConnection } from '../../net/room-connection.ts';
import { isOnlyHere, linkFor } from '../../net/room-link.ts';
import { Button } from '../../widgets/button.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { LinkBox } from '../../widgets/link-box.tsx';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { useRequest } from '../../widgets/use-request.ts';

interface MovingProps {
  room: RoomConnection;
  onClose: () => void;
}

async function makeLink(room: string): Promise<string> {
  const { code } = await sendJson<{ code: string }>('POST', 'api/move');
  return `${linkFor(await fetchJson<RoomLink>(`api/rooms/${room}/link`))}#move=${code}`;
}

/** On the device that has the guest. */
export function MoveOut({ room, onClose }: { room: { id: string }; onClose: () => void }) {
  const { value: link, problem } = useLoaded(() => makeLink(room.id));
  return (
    <Dialog title="Use another device" onClose={onClose}>
      {link ? (
        <>
          <p>Open this there, and your name, wallets and runs come along.</p>
          <LinkBox link={link} label="Your private link" />
          <p class="soft">
            Keep it to yourself. It works once, for {MOVE_MINUTES} minutes.
            {isOnlyHere(link) && ' Other machines need the host to set an address in the console.'}
          </p>
        </>
      ) : (
        <p role="status">{problem ?? 'Making your link…'}</p>
      )}
    </Dialog>
  );
}

/** On the other one. It asks first, since a stranger's link would otherwise take a wallet away. */
export function MoveIn({ room, code, onClose }: MovingProps & { code: string }) {
  const { send, refusal } = useRequest();
  const current = room.guestName.value;

  async function accept(): Promise<void> {
    await sendJson('PUT', 'api/move', { code });
    onClose();
    location.reload();
  }

  return (
    <Dialog title="Carry on here?" closer="Not now" onClose={onClose}>
      <p>This link brings a name and its wallets from another device to this one.</p>
      {current !== undefined && (
        <p data-tone="loss">
          You would stop being <bdi>{current}</bdi> here, and leave those coins behind.
        </p>
      )}
      <Button tint="green" onClick={(button) => send(button, accept)}>
        Carry on here
      </Button>
      {refusal && <p role="alert">{refusal}</p>}
    </Dialog>
  );
}
