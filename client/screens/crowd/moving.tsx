import { MOVE_MINUTES, type MovePreview } from '../../../shared/room/crowd.ts';
import type { RoomLink } from '../../../shared/room/settings.ts';
import { fetchJson, sendJson } from '../../net/api.ts';
import { isOnlyHere, linkFor } from '../../net/room-link.ts';
import { Button } from '../../widgets/button.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { EmojiText } from '../../widgets/emoji-text.tsx';
import { LinkBox } from '../../widgets/link-box.tsx';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { useRequest } from '../../widgets/use-request.ts';

interface MoveOutProps {
  /** The API path that says where the link leads, as a `RoomLink`. */
  to: string;
  onClose: () => void;
}

interface MoveInProps {
  code: string;
  onClose: () => void;
}

async function makeLink(to: string): Promise<string> {
  const { code } = await sendJson<{ code: string }>('POST', 'api/move');
  return `${linkFor(await fetchJson<RoomLink>(to))}#move=${code}`;
}

/** On the device that has the guest. */
export function MoveOut({ to, onClose }: MoveOutProps) {
  const { value: link, problem } = useLoaded(() => makeLink(to));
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

function Offer({ code, preview, onClose }: MoveInProps & { preview: MovePreview }) {
  const { send, refusal } = useRequest();

  async function accept(): Promise<void> {
    await sendJson('PUT', 'api/move', { code });
    onClose();
    location.reload();
  }

  return (
    <>
      <p>
        This link makes you <EmojiText text={preview.name} /> here, with that name's wallets and
        runs.
      </p>
      {preview.replaces !== undefined && (
        <p data-tone="loss">
          You would stop being <EmojiText text={preview.replaces} /> here, and leave those coins
          behind.
        </p>
      )}
      <Button tint="green" onClick={(button) => send(button, accept)}>
        Carry on here
      </Button>
      {refusal && <p role="alert">{refusal}</p>}
    </>
  );
}

/** On the other one. It asks first, since a stranger's link would otherwise take a wallet away. */
export function MoveIn({ code, onClose }: MoveInProps) {
  const { value: preview, problem } = useLoaded(() =>
    sendJson<MovePreview>('POST', 'api/move/preview', { code }),
  );
  if (preview && !preview.own) {
    return (
      <Dialog title="Carry on here?" closer="Not now" onClose={onClose}>
        <Offer {...{ code, preview, onClose }} />
      </Dialog>
    );
  }
  return (
    <Dialog title="Use another device" onClose={onClose}>
      <p role="status">
        {preview ? (
          <>
            You are <EmojiText text={preview.name} /> here already. This link is unused: open it on
            the other device.
          </>
        ) : (
          (problem ?? 'Checking the link…')
        )}
      </p>
    </Dialog>
  );
}
