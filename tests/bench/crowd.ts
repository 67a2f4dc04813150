// What a large, busy crowd asks of the built server. Each baseline here
// is the project's budget for that figure or, for growth, ten times the cost of a tenth.
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_CHAT_LENGTH } from '../../shared/room/crowd.ts';
import { MAIN_ROOM } from '../../shared/room/protocol.ts';
import { Playhead } from '../../shared/track/playhead.ts';
import { inTurn, placeBet } from './rig/activity.ts';
import { observe, type Observer } from './rig/observer.ts';
import { serveRooms } from './rig/our-server.ts';
import { seatCrowd, spectate } from './rig/spectator.ts';
import { atLeast, atMost, type Case, progress, type Suite } from './suite.ts';

const FULL = { viewers: 2000, rooms: 200, seconds: 10, betSeconds: 25 };
const QUICK = { viewers: 20, rooms: 10, seconds: 1, betSeconds: 10 };
type Size = typeof FULL;

/** A rush ends this long before the lock, as a bet has to be on its way by then. */
const LAST_CALL_MS = 50;
const LONGEST_LINE = 'go '.repeat(MAX_CHAT_LENGTH).slice(0, MAX_CHAT_LENGTH);

/** The market that is taking bets, and when it locks. */
async function bettingIn({ heard, next }: Observer) {
  for (;;) {
    const phase = heard.findLast((notice) => notice.kind === 'phase');
    const [market] = heard.flatMap((notice) =>
      notice.kind === 'welcome'
        ? notice.view.markets
        : notice.kind === 'announce'
          ? notice.markets
          : [],
    );
    if (market && phase?.secondsLeft)
      return { market: market.id, lockMs: phase.atMs + phase.secondsLeft * 1000 };
    await next('phase');
  }
}

/** The least track, in seconds, that a page had left when more came, or when nothing more had. */
function leastInHand({ showings }: Observer): number {
  const spares = showings.flatMap(({ atMs, batches, arrivalsMs }) => {
    const playhead = new Playhead();
    return batches.flatMap((batch, i) => {
      playhead.append(batch);
      const over = playhead.frames.some(({ events }) => events.some(({ kind }) => kind === 'end'));
      return over ? [] : playhead.end - ((arrivalsMs[i + 1] ?? performance.now()) - atMs) / 1000;
    });
  });
  if (spares.length === 0) throw new Error('No fight was seen');
  return Math.min(...spares);
}

async function idle({ viewers, seconds }: Size): Promise<Case[]> {
  await using server = await serveRooms([{ betSeconds: 3600 }], viewers);
  // V8 gives back what a burst of work took once it has been quiet for a while.
  const settle = () => sleep(seconds * 2000);
  await settle();
  const { cores } = await server.loadDuring(() => sleep(seconds * 1000));
  const empty = (await server.usage()).bytes;
  using crowd = await seatCrowd(server, viewers);
  await settle();
  const seated = (await server.usage()).bytes;
  await crowd.callRoll();
  return [
    atMost(150, 'idle-memory', empty / 1e6, 'MB'),
    atMost(1, 'idle-cpu', cores * 100, '% of a core'),
    atMost(50, 'spectator-memory', (seated - empty) / viewers / 1000, 'kB'),
  ];
}

/** In `seconds`, a third of the crowd bets, a third writes a full line of chat and a third reacts. */
async function lively({ viewers, seconds }: Size) {
  await using server = await serveRooms([{ betSeconds: 3600 }], viewers);
  const { market } = await bettingIn(await observe(server.port, MAIN_ROOM));
  const listener = await spectate(server.port, MAIN_ROOM);
  using crowd = await seatCrowd(server, viewers);

  const before = await listener.bytesReceived();
  const { cores, milliseconds } = await server.loadDuring(() =>
    inTurn(crowd.members, seconds * 1000, (member, i) => {
      if (i % 3 === 0) return placeBet(member, market, i);
      return i % 3 === 1
        ? member.request('say', { text: LONGEST_LINE })
        : member.request('react', { reaction: i % 4 });
    }),
  );
  const bytesASecond = (((await listener.bytesReceived()) - before) * 1000) / milliseconds;
  await crowd.callRoll();
  return { cores, bytesASecond };
}

async function chatter(size: Size): Promise<Case[]> {
  const tenth = await lively({ ...size, viewers: size.viewers / 10 });
  const full = await lively(size);
  return [
    atMost(2000, 'chatter-tenth', tenth.bytesASecond, 'bytes per viewer per s'),
    atMost(2000, 'chatter', full.bytesASecond, 'bytes per viewer per s'),
    atMost(10 * tenth.cores * 100, 'spectators-x10', full.cores * 100, '% of a core'),
  ];
}

/** Everyone places their first bet ever in the last second, while another room is mid-fight. */
async function rush({ viewers, betSeconds }: Size): Promise<Case[]> {
  await using server = await serveRooms([{ betSeconds }, { betSeconds: 1 }], viewers);
  const here = await observe(server.port, MAIN_ROOM);
  const { market, lockMs } = await bettingIn(here);
  using crowd = await seatCrowd({ ...server, roomIds: [MAIN_ROOM] }, viewers);
  await sleep(Math.max(0, lockMs - performance.now() - 7000));
  const nextDoor = await observe(server.port, server.roomIds[1]!);

  const wait = lockMs - 1000 - performance.now();
  if (wait < 0) throw new Error('The crowd was not seated in time');
  await sleep(wait);
  const answers = await inTurn(crowd.members, 1000 - LAST_CALL_MS, async (member, i) => {
    const start = performance.now();
    return { reply: await placeBet(member, market, i), ms: performance.now() - start };
  });
  await sleep(6000);
  const times = answers.map(({ ms }) => ms).toSorted((a, b) => a - b);
  return [
    atLeast(viewers, 'rush-accepted', answers.filter(({ reply }) => reply === 'ok').length, 'bets'),
    atMost(250, 'rush-answer', times[Math.floor(viewers * 0.99)]!, 'ms, p99'),
    atLeast(0.5, 'rush-track-in-hand', Math.min(leastInHand(here), leastInHand(nextDoor)), 's'),
  ];
}

async function fighting(rooms: number, seconds: number): Promise<number> {
  await using server = await serveRooms(Array(rooms).fill({ betSeconds: 1 }));
  using crowd = await seatCrowd(server, 5);
  await sleep(seconds * 500);
  const { cores } = await server.loadDuring(() => sleep(seconds * 1000));
  await crowd.callRoll();
  return cores * 100;
}

async function manyRooms({ rooms, seconds }: Size): Promise<Case[]> {
  const tenth = await fighting(rooms / 10, seconds);
  return [atMost(10 * tenth, 'rooms-x10', await fighting(rooms, seconds), '% of a core')];
}

export const measure: Suite['measure'] = async ({ quick }) => {
  const cases: Case[] = [];
  for (const part of [idle, chatter, rush, manyRooms]) {
    progress(`crowd ${part.name}…`);
    cases.push(...(await part(quick ? QUICK : FULL)));
  }
  return cases;
};
