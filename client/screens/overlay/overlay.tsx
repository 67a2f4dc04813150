import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { MAIN_ROOM } from '../../../shared/room/protocol.ts';
import type { RoomLink } from '../../../shared/room/settings.ts';
import { wakeSound } from '../../audio/sound.ts';
import { fetchJson, sendJson } from '../../net/api.ts';
import { RoomConnection } from '../../net/room-connection.ts';
import { isOnlyHere, linkFor } from '../../net/room-link.ts';
import { useWakeLock } from '../../platform/use-wake-lock.ts';
import { Card } from '../../widgets/card.tsx';
import { QrCode } from '../../widgets/qr-code.tsx';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { Action } from '../console/action.tsx';
import { LiveShow } from '../room/live-show.tsx';
import { Result } from '../show/match-list.tsx';
import { Odds } from './odds.tsx';
import { People, PartyLeaders, StreamChat } from './people.tsx';
import './overlay.css';

const RESULTS_SHOWN = 3;
/** Alone above the code to join, and beside other panels. */
const PARTY_ROWS = { alone: 10, sharing: 3 };
const LOBBY_ASKS_MS = 3000;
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

function Join({ room, onScreen }: { room: RoomConnection; onScreen: boolean }) {
  const { id } = room;
  // Asked again each round, and often in a lobby, since nobody is there to reload when the host changes the address.
  const [turn, setTurn] = useState(0);
  const inLobby = room.party.value?.stage === 'lobby';
  useEffect(() => {
    const timer = inLobby ? setTimeout(() => setTurn(turn + 1), LOBBY_ASKS_MS) : undefined;
    return () => clearTimeout(timer);
  }, [inLobby, turn]);
  const { value: way } = useLoaded(
    () => fetchJson<RoomLink>(`api/rooms/${id}/link`),
    [room.status.value, room.next.value?.id, room.party.value?.stage, turn],
  );
  if (!way) return null;
  const link = new URL(linkFor(way));
  // Whoever saw the stream could use the key in the code, so the host has to ask for that.
  const asked = onScreen || new URL(location.href).searchParams.get('overlay') === 'invitation';
  const secret = link.searchParams.has('invite');
  if (secret && !asked) return <Card class="overlay-join">By invitation only</Card>;
  // A stream that is played through its chat needs no address.
  if (isOnlyHere(link.href) && room.streamChat.value) return null;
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

/** A room with nothing to press: see-through for a streaming program, or with `?screen`, for a projector. */
export function Overlay({ id: named }: { id: string }) {
  const id = named || MAIN_ROOM;
  const screen = new URL(location.href).searchParams.get('screen');
  const onScreen = screen !== null;
  const room = useMemo(() => new RoomConnection(id), [id]);
  useEffect(() => () => room.close(), [room]);
  useEffect(wakeSound, []);
  useLayoutEffect(
    () => document.documentElement.setAttribute('data-overlay', onScreen ? 'screen' : ''),
    [],
  );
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
  const party = room.party.value;
  const betting = room.crowd.betting.value;
  const hasOdds = !party || (betting && room.next.value !== undefined);
  return (
    <main class="overlay" data-stage={party?.stage} inert={screen !== 'host'}>
      <LiveShow room={room} transparent={!onScreen} watchOnly />
      <div>
        {hasOdds && <Odds room={room} />}
        <PartyLeaders room={room} most={PARTY_ROWS[hasOdds ? 'sharing' : 'alone']} />
        {!party && <Results room={room} />}
        <Join {...{ room, onScreen }} />
        {screen === 'host' && party?.stage === 'lobby' && (
          <Action tint="green" run={() => sendJson('POST', `api/host/rooms/${id}/party/start`)}>
            Start
          </Action>
        )}
      </div>
      <aside>
        {!party && <People room={room} />}
        {room.streamChat.value && <StreamChat room={room} />}
      </aside>
      <p class="overlay-credit">Art: Twemoji, CC BY 4.0</p>
    </main>
  );
}
