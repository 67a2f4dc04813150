import { expect, test } from 'vitest';
import { PredictedHero } from '../../../client/net/predicted-hero.ts';
import { pacedSender } from '../../../client/net/steering.ts';
import { nextIn, NO_LAP } from '../../../server/room/running-order.ts';
import { Seat } from '../../../server/room/seat.ts';
import { ABOUT } from '../../../shared/modes/about.ts';
import { BOT_TAKES_OVER } from '../../../shared/modes/controls.ts';
import { readScoreboard } from '../../../shared/modes/run/gauges.ts';
import { readReplay } from '../../../shared/replay/replay-file.ts';
import { verifyReplay } from '../../../shared/replay/verify.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { toTicks } from '../../../shared/track/ticks.ts';
import { playlistRoom } from '../../fixtures/test-room.ts';

const ONE_WAY_SECONDS = 0.075;
/** The room's clock takes no shorter steps. */
const FRAME_SECONDS = 1 / 30;

const longestStride = (seen) =>
  Math.max(...seen.slice(1).map(({ x }, i) => Math.abs(x - seen[i].x)));

/** Ann plays in a room that is 150 ms away, over a line that can be made to stall. */
async function playFromAfar(mode) {
  const { arena, store } = await playlistRoom([{ mode }]);
  const { clock, heard, rounds } = arena;
  arena.queue.enter('ann', { line: mode, name: 'Ann', face: '🐸' });
  await rounds.cancel();
  await clock.runUntil(() => arena.view().next);
  expect([await arena.bet('ann', 0, 10), await arena.bet('cat', 1, 10)]).toEqual([
    'own-game',
    'ok',
  ]);
  await arena.reach('fight');

  const start = clock.now();
  const playhead = new Playhead();
  const line = { stalledUntil: 0 };
  let waiting = [];
  let read = 0;
  const post = (deliver) =>
    waiting.push({ at: Math.max(clock.now(), line.stalledUntil) + ONE_WAY_SECONDS, deliver });
  const send = pacedSender(
    ABOUT[mode].controls,
    (steer) => post(() => expect(rounds.steer('ann', steer)).toBe('ok')),
    (deliver, ms) => waiting.push({ at: clock.now() + ms / 1000, deliver }),
  );
  const showTime = () => Math.max(0, clock.now() - start - ONE_WAY_SECONDS);

  /** Calls `draw` for each frame of the page. */
  async function frames(seconds, draw = () => {}) {
    for (let frame = 0; frame < seconds / FRAME_SECONDS; frame++) {
      await clock.runFor(FRAME_SECONDS / 2);
      for (const batch of heard.slice(read))
        if (batch instanceof Uint8Array) post(() => playhead.append(batch));
      read = heard.length;
      const due = waiting.filter(({ at }) => at <= clock.now());
      waiting = waiting.filter((each) => !due.includes(each));
      for (const { deliver } of due) deliver();
      playhead.advance(Math.min(showTime(), playhead.end));
      draw();
    }
  }
  async function finish() {
    arena.presence.leave('ann');
    await arena.reach('payout');
    return verifyReplay(readReplay(await store.replayOf(arena.view().current.id)));
  }
  const stall = (seconds) => (line.stalledUntil = clock.now() + seconds);
  const entities = () => [...playhead.scene.entities.values()];
  return { clock, playhead, send, frames, stall, showTime, entities, finish };
}

test('with 150 ms of round trip and a 2 s stall, a hero moves on the next frame and ends where the server has it', async () => {
  const { clock, playhead, send, frames, stall, entities, finish } = await playFromAfar('hero');
  const hero = new PredictedHero(send);
  const seen = [];
  function draw() {
    const own = entities().find(({ look }) => look.badge);
    if (!own) return;
    const onTrack = own.x;
    hero.frame(own, playhead.time, clock.now());
    seen.push({ x: own.x, y: own.y, onTrack });
  }
  async function hold(intent, seconds) {
    hero.hold(intent);
    const from = seen.length - 1;
    await frames(seconds, draw);
    return seen.slice(from);
  }
  await frames(0.3, draw);
  await hold({}, 0.3);

  const run = await hold({ way: 1 }, 0.5);
  expect(run[1].x).toBeGreaterThan(run[0].x);
  expect(run[5].onTrack).toBe(run[0].onTrack);
  const stop = await hold({ way: 0 }, 0.7);
  // It never runs on and is then pulled back by more than a hero is wide.
  expect(Math.max(...stop.map(({ x }) => x)) - stop.at(-1).x).toBeLessThan(8);
  expect(longestStride([...run, ...stop])).toBeLessThan(6);
  expect(stop.at(-1).x).toBeCloseTo(stop.at(-1).onTrack, 0);

  stall(2);
  await hold({}, 0.5);
  const jump = await hold({ jump: 1, way: -1 }, 0.4);
  expect(jump[1].y).toBeLessThan(jump[0].y - 2);
  expect(jump.at(-1).x).toBeLessThan(jump[0].x - 40);
  const after = await hold({ jump: 0, way: 0 }, 2.5);
  expect(after.at(-1).x).toBeCloseTo(after.at(-1).onTrack, 0);
  // The server took the stalled moves all at once. The hero glides to where that left it, and never jumps there.
  const xs = after.map(({ x }) => x);
  expect(longestStride(after)).toBeLessThan((Math.max(...xs) - Math.min(...xs)) / 3);
  expect((await finish()).ok).toBe(true);
});

test('with 150 ms of round trip and a 2 s stall, every well-aimed click hits', async () => {
  const { playhead, send, frames, stall, showTime, entities, finish } =
    await playFromAfar('targets');
  await frames(1.2);
  const targets = entities().filter(({ maxHp }) => maxHp > 0);
  for (const [index, { x, y }] of targets.slice(0, 5).entries()) {
    if (index === 2) stall(2);
    for (let hit = 0; hit < 3; hit++) {
      send({ x, y, click: toTicks(showTime()) });
      await frames(0.15);
    }
  }
  await frames(1.5);
  expect(readScoreboard(playhead.scene.gauges).lines[0].chips).toBe(15);
  expect(
    playhead.frames.flatMap(({ events }) => events).filter(({ kind }) => kind === 'miss'),
  ).toEqual([]);
  expect((await finish()).ok).toBe(true);
});

test('a game that nobody wants is passed over, and comes after the next duel once somebody does', () => {
  const hero = { mode: 'hero', ifWanted: true };
  function order(playlist, wantedFrom) {
    let lap = NO_LAP;
    return Array.from({ length: 7 }, (_, turn) => {
      const next = nextIn(playlist, lap, (line) => line === 'hero' && turn === wantedFrom);
      lap = next.lap;
      return next.entry.mode[0];
    }).join('');
  }
  const playlist = [hero, { mode: 'duel' }, { mode: 'royale' }];
  expect([order(playlist, -1), order(playlist, 3), order([hero], -1)]).toEqual([
    'drdrdrd',
    'drdhrdr',
    'hhhhhhh',
  ]);
});

test('a seat goes to the bot while its player is away, comes back with them, and hears a second cash-out', () => {
  const seat = new Seat('ann', ABOUT.targets.controls);
  expect([false, false, true, true].map((here) => seat.take(here))).toEqual([
    [BOT_TAKES_OVER],
    undefined,
    [0, 0, 0],
    undefined,
  ]);
  for (const _ of [1, 2]) {
    seat.inputs.add({ cashOut: 1 });
    expect(seat.take(true)).toEqual([2, 1]);
  }
});
