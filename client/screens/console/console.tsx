import { useEffect, useState } from 'preact/hooks';
import type { Overview } from '../../../shared/api/console.ts';
import { MAIN_ROOM } from '../../../shared/room/protocol.ts';
import { call, sendJson } from '../../net/api.ts';
import { Card } from '../../widgets/card.tsx';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { usePolled } from '../../widgets/use-polled.ts';
import { Shell } from '../shell/shell.tsx';
import { Action } from './action.tsx';
import { HealthCard } from './health.tsx';
import { FlagCount, PackWeaponsCard } from './pack-weapons.tsx';
import { RoomDesk } from './room-desk.tsx';
import { RoomsCard } from './rooms.tsx';
import { usePackWeapons } from './use-pack-weapons.ts';
import './console.css';

const TITLE = "Host's console";

/** The token leaves the address bar before anything is drawn, since this screen may be on a stream. */
function takeToken(): string {
  // Unlike decodeURIComponent, this takes a stray % as it stands.
  const escaped = location.hash.slice(1).replaceAll(/[+&]/g, encodeURIComponent);
  const token = new URLSearchParams(`token=${escaped}`).get('token') ?? '';
  if (token) history.replaceState(null, '', location.pathname + location.search);
  return token.replaceAll(/[^!-~]/g, '');
}

function signIn(token: string): Promise<Response> {
  const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
  return call(new URL('api/host/session', document.baseURI), { method: 'POST', headers });
}

function SignedIn() {
  const { value: overview, problem, refresh } = usePolled<Overview>('api/host');
  const packWeapons = usePackWeapons();
  const [chosen, setChosen] = useState(new URLSearchParams(location.search).get('room'));
  const room =
    overview?.rooms.find(({ id }) => id === chosen) ??
    overview?.rooms.find(({ id }) => id === MAIN_ROOM);

  const roomTrouble = room?.phase === null ? `${room.name} is out of reach just now.` : undefined;
  const serverTrouble = problem ?? overview?.health.trouble;
  const trouble = serverTrouble ?? roomTrouble;

  function choose(id: string): void {
    history.replaceState(null, '', `${location.pathname}?room=${id}`);
    setChosen(id);
    refresh();
  }
  async function signOut(): Promise<void> {
    await sendJson('DELETE', 'api/host/session');
    location.reload();
  }

  const status = (
    <>
      <FlagCount weapons={packWeapons.weapons} />
      <Action size="small" run={signOut}>
        Sign out
      </Action>
    </>
  );
  return (
    <Shell title={TITLE} class="console" status={status}>
      {trouble && (
        <p class="console-problem" role="alert" data-tint="orange">
          {trouble}
        </p>
      )}
      {overview && room && (
        <>
          <RoomsCard rooms={overview.rooms} chosen={room.id} onChoose={choose} />
          <RoomDesk key={room.id} {...{ room, overview }} onChange={refresh} />
          <PackWeaponsCard {...packWeapons} />
          <HealthCard overview={overview} troubled={serverTrouble !== undefined} />
        </>
      )}
    </Shell>
  );
}

export function Console() {
  const [token, setToken] = useState(takeToken);
  // Pasting the link into this very tab changes only what follows the #.
  useEffect(() => {
    const follow = () => setToken(takeToken());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  const { value, problem } = useLoaded(() => signIn(token), [token]);
  if (value) return <SignedIn />;
  return (
    <Shell title={TITLE} class="console-door">
      {problem && (
        <Card title={TITLE}>
          <p role="alert">{problem}</p>
        </Card>
      )}
    </Shell>
  );
}
