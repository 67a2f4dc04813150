// Our server plays for a while. Then the expert's plays the same fights at the same moments to the
// same crowd. This process holds the sockets.
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RoomSettings } from '../../shared/room/settings.ts';
import { keepActive, placeBet } from './rig/activity.ts';
import { forkMeasured } from './rig/measured-process.ts';
import { observe, type Observer } from './rig/observer.ts';
import { serveRooms, defaultPlaylistFrom } from './rig/our-server.ts';
import { seatCrowd, type Spectator } from './rig/spectator.ts';
import { atLeast, type Case, progress, type Suite } from './suite.ts';

interface Plan {
  name: string;
  rooms: number;
  viewers: number;
  /** Each viewer bets, chats or reacts every ten seconds. */
  active?: boolean;
  settings?: (room: number) => Partial<RoomSettings>;
  /** Without these, it measures the first room's first round, from lock to lock. */
  milliseconds?: { before: number; measured: number };
}

const PLANS: Plan[] = [
  { name: 'active-room', rooms: 1, viewers: 2000, active: true },
  { name: 'one-room', rooms: 1, viewers: 2000 },
  { name: 'many-rooms', rooms: 200, viewers: 5 },
  {
    name: 'default-rooms',
    rooms: 200,
    viewers: 5,
    settings: defaultPlaylistFrom,
    milliseconds: { before: 60_000, measured: 90_000 },
  },
];
/** Only the lock and the start of a fight, before anything has been compiled. */
const QUICK: Plan = {
  name: 'quick',
  rooms: 1,
  viewers: 20,
  active: true,
  settings: () => ({ betSeconds: 2 }),
  milliseconds: { before: 0, measured: 4000 },
};
/** The rest fall between a lock and the next announcement. */
const LEAST_SHARE_OF_BETS_TAKEN = 0.9;

/** Everyone has a bet on the first match, so that the measured round pays them all. */
async function liven({ active }: Plan, members: Spectator[], market: () => string) {
  if (!active) return undefined;
  await Promise.all(members.map((member, i) => placeBet(member, market(), i)));
  return keepActive(members, market);
}

async function runOurs(plan: Plan) {
  const { rooms, viewers, active, settings, milliseconds } = plan;
  const roomSettings = Array.from({ length: rooms }, (_, room) => settings?.(room) ?? {});
  await using server = await serveRooms(roomSettings, active ? viewers : 0);
  const observers = await Promise.all(server.roomIds.map((id) => observe(server.port, id)));
  const [first] = observers as [Observer];
  const locked = first.next('lock');
  if (first.markets().length === 0) await first.next('announce');
  using crowd = await seatCrowd(server, viewers - 1);
  using activity = await liven(plan, crowd.members, () => first.markets()[0]!.id);

  await Promise.all([locked, sleep(milliseconds?.before ?? 0)]);
  const load = await server.loadDuring(() =>
    milliseconds ? sleep(milliseconds.measured) : first.next('lock'),
  );
  const { asked = 0, taken = 0 } = activity?.bets ?? {};
  if (plan !== QUICK && taken < asked * LEAST_SHARE_OF_BETS_TAKEN)
    throw new Error(`Only ${taken} of ${asked} bets were taken`);
  activity?.[Symbol.dispose]();
  await crowd.callRoll();
  const timetables = observers.map(({ showings }) =>
    showings.map(({ atMs, batches }) => ({ atMs: atMs - load.start, batches })),
  );
  return { ...load, timetables, observers };
}
type OurRun = Awaited<ReturnType<typeof runOurs>>;

async function runExpert(plan: Plan, { timetables, milliseconds }: OurRun) {
  await using server = forkMeasured(join(import.meta.dirname, 'expert/server.ts'));
  await once(server.child, 'message');
  server.child.send(timetables);
  const [hosting] = await once(server.child, 'message');
  using crowd = await seatCrowd(hosting, plan.viewers);
  using activity = await liven(plan, crowd.members, () => 'next');
  server.child.send('start');
  await once(server.child, 'message');
  const load = await server.loadDuring(() => sleep(milliseconds));
  activity?.[Symbol.dispose]();
  await crowd.callRoll();
  return load;
}

/** What the rooms gave up for their speed: chances that were not known, and waits for them. */
function oddsIn(name: string, { observers, start }: OurRun): Case[] {
  const measured = observers.flatMap(({ heard }) => heard.filter(({ atMs }) => atMs >= start));
  const markets = measured.flatMap((notice) => (notice.kind === 'announce' ? notice.markets : []));
  const priceable = markets.filter(({ kind, swayed }) => kind === 'winner' && !swayed);
  // A betting phase with no end is a room that has nothing to take bets on yet.
  const waits = measured.filter(
    ({ kind, phase, secondsLeft }) =>
      kind === 'phase' && phase === 'betting' && secondsLeft === null,
  );
  const priced = priceable.filter(({ unpriced }) => !unpriced).length / priceable.length;
  return [
    atLeast(95, `${name}-priced`, priced * 100, '% of matches'),
    atLeast(95, `${name}-on-time`, (1 - waits.length / priceable.length) * 100, '% of matches'),
  ];
}

export const measure: Suite['measure'] = async ({ quick, only }) => {
  const cases: Case[] = [];
  for (const plan of quick ? [QUICK] : PLANS.filter(({ name }) => !only || name === only)) {
    const { name, rooms, viewers, active } = plan;
    progress(`fanout ${name}, which takes two to five minutes at full size…`);
    const ours = await runOurs(plan);
    const expert = await runExpert(plan, ours);
    const people = active ? 'active people' : 'spectators';
    const [served, unit] = rooms > 1 ? [rooms, 'rooms per core'] : [viewers, `${people} per core`];
    cases.push({
      name,
      unit,
      ours: served / ours.cores,
      baseline: served / expert.cores,
      better: 'higher',
    });
    if (plan.settings === defaultPlaylistFrom) cases.push(...oddsIn(name, ours));
  }
  return cases;
};
