import { useState } from 'preact/hooks';
import type { Overview } from '../../../shared/api/console.ts';
import { MAIN_ROOM } from '../../../shared/room/protocol.ts';
import { fetchJson, sendJson } from '../../net/api.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { Form } from '../console/action.tsx';
import { type MomentProps, useStart } from './share.tsx';

/** For the host: puts this replay on everyone's screen in a room. */
export function ShowToRoom({ match, moment, onClose }: MomentProps) {
  const { from, choice } = useStart(moment);
  const { value: overview, problem } = useLoaded(() => fetchJson<Overview>('api/host'));
  const [chosen, choose] = useState(match.room.id ?? MAIN_ROOM);
  const rooms = (overview?.rooms ?? []).filter(
    ({ id }) => !match.room.byInvitation || id === match.room.id,
  );
  const room = rooms.find(({ id }) => id === chosen)?.id ?? rooms[0]?.id ?? chosen;

  async function show(): Promise<string> {
    await sendJson('PUT', `api/host/rooms/${room}/screening`, { match: match.id, from });
    return 'It plays as soon as no fight is on.';
  }

  return (
    <Dialog title="Show to a room" closer="Close" onClose={onClose}>
      <Form verb="Show it" run={show}>
        <select aria-label="Room" value={room} onChange={(e) => choose(e.currentTarget.value)}>
          {rooms.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        {choice}
        <p class="soft">{problem ?? 'The next fight waits for it, and goes on taking bets.'}</p>
      </Form>
    </Dialog>
  );
}
