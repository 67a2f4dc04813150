// An hour of 100 rooms on the default playlist, with bettors, chatters and a party. Each baseline is a budget.
import { setTimeout as sleep } from 'node:timers/promises';
import { readUpToDate } from '../../server/store/backups.ts';
import { auditLedger } from '../../server/store/betting/audit.ts';
import { keepActive } from './rig/activity.ts';
import { observe } from './rig/observer.ts';
import { defaultPlaylistFrom, serveRooms } from './rig/our-server.ts';
import { seatCrowd } from './rig/spectator.ts';
import { atLeast, atMost, type Suite } from './suite.ts';

const TOKEN = 'the-token-of-the-host';
const GUESTS_A_ROOM = 5;
const FULL = { rooms: 100, samples: 60, sampleMs: 60_000 };
const QUICK = { rooms: 2, samples: 4, sampleMs: 1000 };
const PARTY_MINUTES = 20;
const CHAT = ['!join', '!bet 1 50', '!bet 2 10%', '!coins', 'what a fight'];
const CHATTERS = 200;
const CHAT_EVERY_MS = 200;

const mean = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0) / numbers.length;

export const measure: Suite['measure'] = async ({ quick }) => {
  const { rooms, samples, sampleMs } = quick ? QUICK : FULL;
  const settings = Array.from({ length: rooms }, (_, room) => defaultPlaylistFrom(room));
  const env = { ARENA_ADMIN_TOKEN: TOKEN, ARENA_LOG_LEVEL: 'warn' };
  await using server = await serveRooms(settings, rooms * GUESTS_A_ROOM, env);
  const { port, roomIds, dataDir } = server;
  const observers = await Promise.all(roomIds.map((id) => observe(port, id)));
  using crowd = await seatCrowd(server, GUESTS_A_ROOM);
  using running = new DisposableStack();
  const guestsOf = (room: number) =>
    crowd.members.slice(room * GUESTS_A_ROOM, (room + 1) * GUESTS_A_ROOM);
  const markets = observers.map(() => 'none');
  const activities = observers.map((observer, room) =>
    running.use(
      keepActive(
        guestsOf(room),
        () => (markets[room] = observer.markets()[0]?.id ?? markets[room]),
      ),
    ),
  );

  async function command(room: string, path: string, body = {}) {
    const response = await fetch(`http://127.0.0.1:${port}/api/host/rooms/${room}/${path}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${TOKEN}` },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    await response.body?.cancel();
  }
  const [partyRoom, streamRoom] = roomIds;
  await command(partyRoom, 'party', { minutes: PARTY_MINUTES });
  for (const [i, guest] of guestsOf(0).entries())
    await guest.request('enter', { line: 'ring', name: `Player ${i}`, face: '🐸' });
  await command(partyRoom, 'party/start');
  let lines = 0;
  const chatting = setInterval(() => {
    const user = lines++ % CHATTERS;
    const text = CHAT[Math.floor(lines / 7) % CHAT.length];
    void command(streamRoom, 'chat', { platform: 'other', user, name: `Viewer_${user}`, text });
  }, CHAT_EVERY_MS);
  running.defer(() => clearInterval(chatting));

  const megabytes: number[] = [];
  const matches = { announced: 0, late: 0 };
  const { cores } = await server.loadDuring(async () => {
    for (let sample = 0; sample < samples; sample++) {
      await sleep(sampleMs);
      megabytes.push((await server.usage()).bytes / 1e6);
      for (const [room, { heard, showings }] of observers.entries()) {
        // A betting phase with no end is a room that has nothing to take bets on yet.
        for (const { kind, phase, secondsLeft } of heard.splice(0)) {
          // Every room waits for its first match, and a party waits in its lobby and on its podium.
          if (sample === 0 || room === 0) continue;
          matches.announced += Number(kind === 'announce');
          matches.late += Number(kind === 'phase' && phase === 'betting' && secondsLeft === null);
        }
        showings.splice(0, showings.length - 1);
      }
      console.error(
        `soak: ${megabytes.at(-1).toFixed(0)} MB, ${matches.late} of ${matches.announced} late`,
      );
    }
  });
  running.dispose();
  await crowd.callRoll();
  for (const observer of observers) observer.leave();
  const { problems } = await readUpToDate({ dataDir }, auditLedger);
  if (problems.length > 0) throw new Error(`The audit failed: ${problems.join('; ')}`);

  const quarter = (index: number) =>
    mean(megabytes.slice((index * samples) / 4, ((index + 1) * samples) / 4));
  const taken = activities.reduce((sum, { bets }) => sum + bets.taken, 0);
  return [
    atMost(1.05 * quarter(2), 'memory-last-quarter', quarter(3), 'MB'),
    atMost(1, 'cpu', cores, 'cores'),
    atLeast(
      100,
      'on-time',
      100 * (1 - matches.late / Math.max(1, matches.announced)),
      '% of matches',
    ),
    atLeast(1, 'bets-taken', taken, 'bets'),
  ];
};
