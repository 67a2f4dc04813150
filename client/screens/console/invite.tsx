import { useState } from 'preact/hooks';
import type { Overview } from '../../../shared/console.ts';
import { sendJson } from '../../net/api.ts';
import { isOnlyHere, linkFor } from '../../net/room-link.ts';
import { Button, LinkButton } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { LinkBox } from '../../widgets/link-box.tsx';
import { Action, Form } from './action.tsx';
import type { Desk } from './desk.ts';
import { TextField } from './field.tsx';

function AddressForm({ overview, onSaved }: { overview: Overview; onSaved: () => void }) {
  const [guess] = overview.guesses;
  const [address, setAddress] = useState(overview.address ?? guess ?? '');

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
        placeholder="192.168.1.20:2567"
        value={address}
        onChange={setAddress}
      />
      <p class="soft">
        {guess
          ? 'On one network it is likely to be this. In a container, give the address of its machine.'
          : 'The server listens to this machine alone. Start it with HOST=0.0.0.0, or give the address of a tunnel to it.'}
      </p>
    </Form>
  );
}

interface InviteProps {
  desk: Desk;
  overview: Overview;
  onChange: () => void;
}

export function InviteCard({ desk, overview, onChange }: InviteProps) {
  const [editing, setEditing] = useState(false);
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
        <LinkBox link={link} label="The room's link" />
      )}
      <div class="row wraps">
        {!overview.addressIsFixed && !unknown && (
          <Button size="small" onClick={() => setEditing(!editing)}>
            {editing ? 'Keep the address' : 'Change address'}
          </Button>
        )}
        <LinkButton size="small" href={`${path}${path.includes('?') ? '&' : '?'}overlay`} newTab>
          Stream overlay
        </LinkButton>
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
