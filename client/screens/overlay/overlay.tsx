import './overlay.css';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { MAIN_ROOM } from '../../../shared/room/protocol.ts';
import type { RoomLink } from '../../../shared/room/settings.ts';
import { wakeSound } from '../../audio/sound.ts';
import { fetchJson } from '../../net/api.ts';
import { RoomConnection } from '../../net/room-connection.ts';
import { isOnlyHere, linkFor } from '../../net/room-link.ts';
import { useWakeLock } from '../../platform/use-wake-lock.ts';
import { Card } from '../../widgets/card.tsx';
import { QrCode } from '../../widgets/qr-code.tsx';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { LiveShow } from '../room/live-show.tsx';
import { Result } from '../show/match-list.tsx';
import { Odds } from './odds.tsx';

const RESULTS_SHOWN = 3;
const MISSING =
  'This room has closed, or this address lacks its invitation. Copy the address of the stream overlay from the host’s console again.';

function Results({ room }: { room: RoomConnection }) {
  const matches = room.recent.value.slice(0, RESULTS_SHOWN);
  if (matches.length === 0) return null;
  return (
    <Card title="Results" tint="blue" class="overlay-results">
      <ol>
        {matches.map((match) => (
          <li key={match.id}>
            <Result match={match} />
          </li>
        ))}
      </ol>
    </Card>
  );
}

function Join({ room, id }: { room: RoomConnection; id: string }) {
  // Asked again each round, since nobody is there to reload when the host changes the address.
  const { value: way } = useLoaded(
    () => fetchJson<RoomLink>(`api/rooms/${id}/link`),
    [room.status.value, room.next.value?.id],
  );
  if (!way) return null;
  const link = new URL(linkFor(way));
  // Whoever saw the stream could use the key in the code, so the host has to ask for that.
  const asked = new URL(location.href).searchParams.get('overlay') === 'invitation';
  const secret = link.searchParams.has('invite');
  if (secret && !asked) return <Card class="overlay-join">By invitation only</Card>;
  return (
    <Card class="overlay-join">
      {isOnlyHere(link.href) ? (
        <p>Set the arena’s address in the host’s console, and a code to join appears here.</p>
      ) : (
        <>
          <QrCode text={link.href} label="The room's link, as a QR code" />
          <p>
            <b>Scan to join in</b>
            {!secret && <span class="soft">{link.host + link.pathname}</span>}
          </p>
        </>
      )}
    </Card>
  );
}

/** A room for a streaming program: see-through, with nothing to press. */
export function Overlay({ id: named }: { id: string }) {
  const id = named || MAIN_ROOM;
  const room = useMemo(() => new RoomConnection(id), [id]);
  useEffect(() => () => room.close(), [room]);
  useEffect(wakeSound, []);
  useLayoutEffect(() => void document.documentElement.toggleAttribute('data-overlay', true), []);
  useWakeLock();

  if (room.status.value === 'missing') {
    return (
      <main class="overlay">
        <Card title="No such room" tint="orange">
          <p role="alert">{MISSING}</p>
        </Card>
      </main>
    );
  }
  return (
    <main class="overlay" inert>
      <LiveShow room={room} transparent />
      <div>
        <Odds room={room} />
        <Results room={room} />
        <Join room={room} id={id} />
      </div>
      <p class="overlay-credit">Art: Twemoji, CC BY 4.0</p>
    </main>
  );
}
