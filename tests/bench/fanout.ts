// Our server plays one whole round, from lock to lock. Then the baseline plays the same fights at
// the same moments to the same crowd. This process holds the sockets.
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { forkMeasured } from './rig/measured-process.ts';
import { observe } from './rig/observer.ts';
import { serveRooms } from './rig/our-server.ts';
import { seatCrowd } from './rig/spectator.ts';
import { type Case, progress, type Suite } from './suite.ts';

const CASES = [
  { name: 'one-room', rooms: 1, viewers: 2000 },
  { name: 'many-rooms', rooms: 200, viewers: 5 },
];
/** Only the lock and the start of a fight, before anything has been compiled. */
const QUICK = { name: 'quick', rooms: 2, viewers: 5, betSeconds: 1, milliseconds: 4000 };
type Plan = (typeof CASES)[number] & Partial<typeof QUICK>;

async function runOurs({ rooms, viewers, betSeconds, milliseconds }: Plan) {
  await using server = await serveRooms(Array(rooms).fill(betSeconds ? { betSeconds } : {}));
  const observers = await Promise.all(server.roomIds.map((id) => observe(server.port, id)));
  using crowd = await seatCrowd(server, viewers - 1);

  const nextLock = () => observers[0]!.next('lock');
  await nextLock();
  const load = await server.loadDuring(() => (milliseconds ? sleep(milliseconds) : nextLock()));
  await crowd.callRoll();
  const timetables = observers.map(({ showings }) =>
    showings.map(({ atMs, batches }) => ({ atMs: atMs - load.start, batches })),
  );
  return { ...load, timetables };
}

async function runStock(
  plan: Plan,
  { timetables, milliseconds }: Awaited<ReturnType<typeof runOurs>>,
) {
  await using server = forkMeasured(join(import.meta.dirname, 'stock/server.ts'));
  await once(server.child, 'message');
  server.child.send(timetables);
  const [hosting] = await once(server.child, 'message');
  using crowd = await seatCrowd(hosting, plan.viewers);
  server.child.send('start');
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
