import { useState } from 'preact/hooks';
import type { Overview } from '../../../shared/api/console.ts';
import { sendJson } from '../../net/api.ts';
import { isOnlyHere, linkFor } from '../../net/room-link.ts';
import { Button, LinkButton } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { TextField } from '../../widgets/field.tsx';
import { CopyBox, LinkBox } from '../../widgets/link-box.tsx';
import { Action, Form } from './action.tsx';
import type { Desk } from './desk.ts';
import { NetworkSwitch } from './network.tsx';

function adviceOn({ indirect, guesses }: Overview): string {
  if (indirect)
    return 'The server cannot tell. In a container, give the address of the machine that runs it, and the published port.';
  return guesses.length > 0
    ? 'On one network it is likely to be this.'
    : 'Give the address of a tunnel to this machine, or let its network in.';
}

function AddressForm({ overview, onSaved }: { overview: Overview; onSaved: () => void }) {
  const [typed, setTyped] = useState<string>();
  const known = [overview.address, document.baseURI, ...overview.guesses];
  const address = typed ?? known.find((each) => each && !isOnlyHere(each)) ?? '';

  async function save(): Promise<string> {
    await sendJson('PUT', 'api/host/address', { address });
    onSaved();
    return 'Saved.';
  }
  return (
    <Form verb="Use this address" run={save}>
      <TextField
        label="At what address do others reach this arena?"
        inputMode="url"
        placeholder={`192.168.1.20:${location.port || 2567}`}
        value={address}
        onChange={setTyped}
      />
      {isOnlyHere(linkFor({ address: overview.address, path: '' })) && (
        <p class="soft">{adviceOn(overview)}</p>
      )}
    </Form>
  );
}

/** A code for an address like 127.0.0.1 would lead a phone to itself. */
function RoomLinkBox({ link, isFixed }: { link: string; isFixed: boolean }) {
  if (!isOnlyHere(link)) return <LinkBox link={link} label="The room's link" />;
  return (
    <>
      <p data-tone="loss">
        Only this machine can open {new URL(link).hostname}, so there is no code to scan.{' '}
        {isFixed ? 'Set ARENA_PUBLIC_URL to' : 'Change it to'} an address that others can reach.
      </p>
      <CopyBox link={link} label="The room's link" />
    </>
  );
}

export const overlayLink = (link: string): string =>
  `${link}${new URL(link).search ? '&' : '?'}overlay`;

/** Opening a link moves its key into a cookie, so the address bar is no place to copy it from. */
function OverlayDialog({ link, onClose }: { link: string; onClose: () => void }) {
  const hasKey = new URL(link).searchParams.has('invite');
  const overlay = overlayLink(link);
  return (
    <Dialog title="Stream overlay" onClose={onClose}>
      <p>Paste this address into a browser source in your streaming program.</p>
      <CopyBox link={overlay} label="The overlay's address" />
      {hasKey && (
        <p class="soft">
          It holds the room’s key, so keep it off the stream, and copy it again if you replace the
          link.
        </p>
      )}
      <LinkButton href={overlay} newTab>
        Preview
      </LinkButton>
    </Dialog>
  );
}

interface InviteProps {
  desk: Desk;
  overview: Overview;
  onChange: () => void;
}

export function InviteCard({ desk, overview, onChange }: InviteProps) {
  const [editing, setEditing] = useState(false);
  const [streaming, setStreaming] = useState(false);
  const { path, settings } = desk.report;
  const link = linkFor({ address: overview.address, path });
  const unknown = overview.address === null && isOnlyHere(link);

  function saved(): void {
    setEditing(false);
    onChange();
  }
  return (
    <Card title="Invite" tint="purple" class="console-invite">
      {editing || unknown ? (
        <AddressForm overview={overview} onSaved={saved} />
      ) : (
        <RoomLinkBox link={link} isFixed={overview.addressIsFixed} />
      )}
      {streaming && <OverlayDialog link={link} onClose={() => setStreaming(false)} />}
      <div class="row wraps">
        {!overview.addressIsFixed && !unknown && (
          <Button size="small" onClick={() => setEditing(!editing)}>
            {editing ? 'Keep the address' : 'Change address'}
          </Button>
        )}
        <Button size="small" onClick={() => setStreaming(true)}>
          Stream overlay
        </Button>
        {(overview.network === 'open' || desk.report.party?.stage !== 'lobby') && (
          <NetworkSwitch {...{ overview, onChange }} />
        )}
        {settings.visibility === 'invitation' && (
          <Action
            size="small"
            run={() => desk.act('POST', '/invitation')}
            warning="The old link stops working, and everyone is shut out until they open the new one."
          >
            Replace the link
          </Action>
        )}
      </div>
    </Card>
  );
}
