import { expect, test, onTestFinished, vi } from 'vitest';
import { LiveFight } from '../../../client/net/live-fight.ts';
import { PredictedPaddle } from '../../../client/net/predicted-paddle.ts';
import { pacedSender } from '../../../client/net/steering.ts';
import { BOT_TAKES_OVER } from '../../../shared/modes/controls.ts';
import { landingOf, PADDLE, controls } from '../../../shared/modes/rally/court.ts';
import { readReplay } from '../../../shared/replay/replay-file.ts';
import { verifyReplay } from '../../../shared/replay/verify.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { TICK_SECONDS } from '../../../shared/track/ticks.ts';
import { betsIn } from '../../fixtures/stored-bets.ts';
import { playlistRoom } from '../../fixtures/test-room.ts';

const isBatch = (message) => message instanceof Uint8Array;
const entitiesIn = ({ scene }, kind) =>
  [...scene.entities.values()].filter(({ look }) => look.kind === kind);

async function rallyOf(...players) {
  const room = await playlistRoom([{ mode: 'rally' }]);
  const { arena } = room;
  for (const name of players) arena.queue.enter(name, { line: 'paddles', name, face: '🐸' });
  await arena.rounds.cancel();
  await arena.clock.runUntil(() => arena.view().next);
  return room;
}

function paddlesNow({ heard }) {
  const playhead = new Playhead();
  for (const batch of heard.filter(isBatch)) playhead.append(batch);
  playhead.seek(playhead.end);
  return entitiesIn(playhead, 'paddle').map(({ y }) => Math.round(y));
}

test('players move their own paddles, no faster than the rules allow, 30 batches a second', async () => {
  const { arena, store } = await rallyOf('ann', 'bob');
  const { rounds, clock, presence } = arena;
  expect(arena.view().markets[0].pools).toEqual([0, 0]);
  expect([await arena.bet('ann', 1, 10), await arena.bet('cat', 1, 10)]).toEqual([
    'own-game',
    'ok',
  ]);

  await arena.reach('locked');
  rounds.steer('bob', { y: 0 });
  rounds.steer('ann', { y: 0 });
  await arena.reach('fight');
  expect([rounds.steer('ann', { y: 1e9 }), rounds.steer('cat', { y: 50 })]).toEqual([
    'ok',
    'no-seat',
  ]);
  const before = arena.heard.filter(isBatch).length;
  await clock.runFor(0.29);
  expect(arena.heard.filter(isBatch).length - before).toBe(9);
  expect(paddlesNow(arena)).toEqual([Math.round((0.3 - TICK_SECONDS) * PADDLE.speed), 0]);

  // The number that hands a seat to the bot is only a height when a player sends it.
  for (const y of [1, 2, 3, BOT_TAKES_OVER]) rounds.steer('ann', { y });
  await clock.step();
  presence.leave('bob');
  await arena.reach('payout');
  const replay = readReplay(await store.replayOf(arena.view().current.id));
  expect(replay.inputs.map(([, seat, aim]) => [seat, aim])).toEqual([
    [0, 0],
    [1, 0],
    [0, 185],
    [0, -185],
    [1, BOT_TAKES_OVER],
  ]);
  expect(verifyReplay(replay).ok).toBe(true);
});

test('a crash refunds a steered game, and plays out one between bots', async () => {
  for (const players of [['ann'], []]) {
    const { arena, reopen, db } = await rallyOf(...players);
    await arena.bet('bob', 0, 100);
    await arena.bet('cat', 1, 100);
    await arena.reach('fight');
    await reopen();
    const paid = (await betsIn(db)).map((bet) => bet.paid).toSorted((a, b) => a - b);
    const expected = players.length > 0 ? [100, 100] : [0, 200];
    expect(paid).toEqual(expected);
  }
});

test('with 150 ms of round trip, a player who reads the ball returns it, and is never corrected', async () => {
  const { arena } = await rallyOf('ann');
  const { clock, heard, rounds } = arena;
  await arena.reach('locked');
  const notice = heard.find(({ kind }) => kind === 'track');
  const { playhead } = new LiveFight(notice);
  const inFlight = [];
  const post = (deliver) => inFlight.push({ at: clock.now() + 0.075, deliver });
  const paddle = new PredictedPaddle((y) => post(() => rounds.steer('ann', { y })));
  const first = { returns: 0, misses: 0 };
  let read = 0;
  let drawn = 0;
  let bound = 0;
  let disagreement = 0;

  // The first three balls, whoever serves. Later ones are faster than anybody's paddle.
  while (first.returns + first.misses < 3 && !arena.view().ending) {
    for (const batch of heard.slice(read).filter(isBatch)) post(() => playhead.append(batch));
    read = heard.length;
    while (inFlight[0]?.at <= clock.now()) inFlight.shift().deliver();
    playhead.advance(playhead.end - notice.leadSeconds);
    const [ball] = entitiesIn(playhead, 'ball');
    const [own] = entitiesIn(playhead, 'paddle');
    if (ball?.vx < 0) paddle.goTo(landingOf(ball));
    if (bound < 0 && ball.vx >= 0) {
      first[ball.vx > 0 ? 'returns' : 'misses']++;
      disagreement = Math.max(disagreement, Math.abs(own.y - drawn));
    }
    bound = ball?.vx;
    drawn = paddle.frame(own?.y ?? 0, clock.now());
    await clock.step();
  }
  expect(first).toEqual({ returns: 3, misses: 0 });
  expect(disagreement).toBeLessThan(4);
});

test('a predicted paddle answers on the next frame, and sends few of its aims but the last', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const sent = [];
  const send = pacedSender(controls, ({ y }) => sent.push(y));
  const paddle = new PredictedPaddle((y) => send({ y }));
  expect(paddle.frame(30, 0)).toBe(30);
  paddle.push(1);
  expect(paddle.frame(30, 0.01)).toBeCloseTo(34);
  for (let frame = 1; frame <= 120; frame++) {
    paddle.goTo(-frame);
    paddle.frame(30, frame / 120 + 0.01);
    vi.advanceTimersByTime(1000 / 120);
  }
  vi.runAllTimers();
  expect(paddle.frame(30, 2)).toBe(-120);
  expect(sent.length).toBeLessThanOrEqual(32);
  expect(sent.at(-1)).toBe(-120);
});

test('a predicted paddle that has been left alone follows the bot, and can be taken back', () => {
  const sent = [];
  const paddle = new PredictedPaddle((y) => sent.push(y));
  paddle.frame(0, 0);
  paddle.goTo(100);
  expect([paddle.frame(-50, 20), paddle.frame(-50, 21), paddle.steering]).toEqual([
    100,
    -50,
    false,
  ]);
  paddle.goTo(100);
  expect([paddle.frame(-50, 22), sent]).toEqual([100, [100, 100]]);
});
