// Our server plays one whole round, from lock to lock. Then the baseline plays the same fights at
// the same moments to the same crowd. This process holds the sockets.
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { forkServer, type Hosting } from './fanout/measured-server.ts';
import { observe } from './fanout/observer.ts';
import { spectate } from './spectator.ts';
import { type Case, progress, type Suite } from './suite.ts';

const CASES = [
  { name: 'one-room', rooms: 1, viewers: 2000 },
  { name: 'many-rooms', rooms: 200, viewers: 5 },
];
/** Only the lock and the start of a fight. */
const QUICK = {
  name: 'quick',
  rooms: 2,
  viewers: 5,
  betSeconds: '1',
  milliseconds: 4000,
};
type Plan = (typeof CASES)[number] & Partial<typeof QUICK>;

const JOINING_AT_ONCE = 50;

async function seatCrowd({ port, roomIds }: Hosting, perRoom: number) {
  const seats = roomIds.flatMap((roomId) => Array<string>(perRoom).fill(roomId));
  const crowd: Awaited<ReturnType<typeof spectate>>[] = [];
  while (seats.length > 0) {
    const joining = seats.splice(0, JOINING_AT_ONCE).map((roomId) => spectate(port, roomId));
    crowd.push(...(await Promise.all(joining)));
  }
  return {
    /** Fails if the server lightened its load by dropping anyone. */
    callRoll: () => Promise.all(crowd.map((spectator) => spectator.bytesReceived())),
    [Symbol.dispose]: () => crowd.forEach((spectator) => spectator.leave()),
  };
}

async function runOurs(plan: Plan) {
  await using data = await mkdtempDisposable(join(tmpdir(), 'ball-arena-bench-'));
  await using server = await forkServer('our-server.ts', { ...plan, dataDir: data.path });
  const observers = await Promise.all(server.roomIds.map((id) => observe(server.port, id)));
  using crowd = await seatCrowd(server, plan.viewers - 1);

  const { nextLock } = observers[0]!;
  await nextLock();
  const load = await server.loadDuring(() =>
    plan.milliseconds ? sleep(plan.milliseconds) : nextLock(),
  );
  await crowd.callRoll();
  return { ...load, timetables: observers.map((observer) => observer.timetableFrom(load.start)) };
}

async function runStock(
  plan: Plan,
  { timetables, milliseconds }: Awaited<ReturnType<typeof runOurs>>,
) {
  await using server = await forkServer('stock-server.ts', { timetables });
  using crowd = await seatCrowd(server, plan.viewers);
  const load = await server.loadDuring(() => sleep(milliseconds));
  await crowd.callRoll();
  return load;
}

export const measure: Suite['measure'] = async ({ quick }) => {
  const cases: Case[] = [];
  for (const plan of quick ? [QUICK] : CASES) {
    const { name, rooms, viewers } = plan;
    progress(`fanout ${name}, which takes two or three minutes at full size…`);
    const ours = await runOurs(plan);
    const stock = await runStock(plan, ours);
    const [served, unit] = rooms > 1 ? [rooms, 'rooms per core'] : [viewers, 'spectators per core'];
    cases.push({
      name,
      unit,
      ours: served / ours.cores,
      baseline: served / stock.cores,
      better: 'higher',
    });
  }
  return cases;
};
