import { describe, expect, it } from 'vitest';
import { NO_CONTENT } from '../../../shared/engine/rules/content.ts';
import { Random } from '../../../shared/math/random.ts';
import { DEGREE } from '../../../shared/math/trig.ts';
import { BOT_TAKES_OVER } from '../../../shared/modes/controls.ts';
import { Match, playMatch } from '../../../shared/modes/match.ts';
import { aimAt, landingOf, paddleAfter } from '../../../shared/modes/rally/court.ts';
import { replayOf } from '../../../shared/replay/record.ts';
import { readReplay, writeReplay } from '../../../shared/replay/replay-file.ts';
import { verifyReplay } from '../../../shared/replay/verify.ts';
import { isA } from '../../../shared/track/entity.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { TICK_SECONDS, toTicks } from '../../../shared/track/ticks.ts';

const SPEC = { mode: 'rally', fighters: [], options: {}, content: NO_CONTENT };

/** A game whose two seats are taken by players who stand in the middle. */
function court(seed = 'rally', record = false) {
  const match = new Match(SPEC, seed, { record });
  const [left, right, ball] = match.world.scenery;
  for (const seat of [0, 1]) match.input(seat, 0);
  const runUntil = (done) => {
    while (!done() && !match.over) match.step();
  };
  return { match, paddles: [left, right], ball, runUntil };
}

/** Sends the ball at the right paddle's face, to arrive at `y`. */
function bowl({ ball, runUntil }, y, speed, degrees = 0, run = 100) {
  Object.assign(ball, { x: 350 - run, y: y - run * Math.tan(degrees * DEGREE) });
  ball.send(1, degrees, speed);
  ball.plan(0);
  runUntil(() => ball.flight.vx <= 0);
}

const degreesOf = ({ flight }) => Math.atan2(flight.vy, Math.abs(flight.vx)) / DEGREE;
const landing = (ball) => landingOf({ x: ball.x, y: ball.y, ...ball.flight });

describe('the ball', () => {
  it('is served from the centre at 220, within 45°, to either side', () => {
    const serves = Array.from({ length: 60 }, (_, i) => {
      const { ball, runUntil } = court(`serve ${i}`);
      runUntil(() => ball.speed > 0);
      expect([ball.x, ball.y]).toEqual([0, 0]);
      expect(Math.hypot(ball.vx, ball.vy)).toBeCloseTo(220);
      expect(Math.abs(degreesOf(ball))).toBeLessThanOrEqual(45);
      return ball.receiver;
    });
    expect(new Set(serves)).toEqual(new Set([0, 1]));
  });

  it.each([
    [-47, -60],
    [-25, -60],
    [-23, -30],
    [-9, -30],
    [-7, 5],
    [7, 5],
    [9, 30],
    [23, 30],
    [25, 60],
    [47, 60],
  ])('meeting a paddle %i px below its middle, leaves at %i°', (offset, degrees) => {
    const game = court();
    bowl(game, offset, 220, 20);
    expect(game.ball.receiver).toBe(0);
    expect(degreesOf(game.ball)).toBeCloseTo(degrees);
  });

  it('gains 18 with each return, and is served at 220 again after a point', () => {
    const { match, ball, runUntil } = court();
    runUntil(() => ball.speed > 0);
    for (let returns = 0; returns < 12; returns++) {
      const { receiver } = ball;
      expect(Math.hypot(ball.flight.vx, ball.flight.vy)).toBeCloseTo(220 + 18 * returns);
      match.input(receiver, aimAt(landing(ball)));
      runUntil(() => ball.receiver !== receiver);
    }
    match.input(ball.receiver, aimAt(landing(ball) > 0 ? -200 : 200));
    runUntil(() => ball.speed === 0);
    runUntil(() => ball.speed > 0);
    expect(ball.speed).toBe(220);
  });

  it.each([5000, 100_000])('never tunnels at %i px/s', (speed) => {
    const random = new Random('fast');
    for (let i = 0; i < 200; i++) {
      const game = court();
      bowl(game, random.between(-47, 47), speed, random.between(-60, 60), random.between(1, 90));
      expect(game.ball.speed).toBe(speed + 18);
    }
  });

  it('is never drawn in a paddle or a wall, even between ticks and at 5,000 px/s', () => {
    const { match, ball } = court('drawn', true);
    const random = new Random('flailing');
    while (!match.over) {
      if (ball.speed === 220 && random.chance(0.01))
        ball.send(Math.sign(ball.flight.vx), degreesOf(ball), 5000);
      // Late lunges catch the ball on a paddle's end, and pinch it against the wall.
      if (match.tick % 12 === 0)
        match.input(ball.receiver, ball.y + (ball.missed ? 0 : random.between(-130, 130)));
      match.step();
    }
    const playhead = Playhead.of(match.track.whole());
    const entities = [...playhead.scene.entities.values()];
    const seen = entities.find((entity) => isA(entity, 'ball'));
    const paddles = entities.filter((entity) => isA(entity, 'paddle'));
    let nearest = Infinity;
    let fastest = 0;
    for (let time = 0; time < playhead.end; time += TICK_SECONDS / 4.1) {
      playhead.advance(time);
      const toPaddles = paddles.map(({ x, y }) =>
        Math.max(Math.abs(seen.x - x) - 6, Math.abs(seen.y - y) - 40),
      );
      nearest = Math.min(nearest, ...toPaddles, 225 - Math.abs(seen.y), 400 - Math.abs(seen.x));
      fastest = Math.max(fastest, Math.hypot(seen.vx, seen.vy));
    }
    expect(fastest).toBeGreaterThan(4990);
    expect(nearest).toBeGreaterThan(8 - 1);
  });
});

describe('a paddle', () => {
  it('moves at 400 at most and stays on the court, whatever is sent, and moves no other', () => {
    const { match, paddles } = court();
    const random = new Random('abuse');
    const strides = [];
    while (match.tick < toTicks(10)) {
      const before = paddles[0].y;
      const value = Math.floor(match.tick / 150) % 2 ? 1e300 : -1e9;
      for (const each of [value, value, NaN, Infinity]) match.input(0, each);
      match.input(random.pick([-1, 2, 0.5]), value);
      match.step();
      strides.push(Math.abs(paddles[0].y - before));
      expect(Math.abs(paddles[0].y)).toBeLessThanOrEqual(185 + 1e-9);
    }
    expect(Math.max(...strides) / TICK_SECONDS).toBeCloseTo(400);
    expect(paddles[1].y).toBe(0);
  });

  it('comes to rest where its player predicted, however late the inputs arrive', () => {
    const { match, paddles, runUntil } = court();
    const predicted = aimAt(paddleAfter(0, aimAt(1000), 0.21));
    runUntil(() => match.tick === toTicks(0.03));
    match.input(0, aimAt(1000));
    runUntil(() => match.tick === toTicks(0.4));
    match.input(0, predicted);
    runUntil(() => match.tick === toTicks(0.9));
    expect(paddles[0].y).toBeCloseTo(84);
  });

  it('is played by the bot once its seat is dropped, and the replay verifies', () => {
    const { match, paddles, runUntil } = court('dropped', true);
    runUntil(() => match.tick === toTicks(10));
    expect(paddles[1].y).toBe(0);
    match.input(1, BOT_TAKES_OVER);
    runUntil(() => paddles[1].y !== 0);
    expect(match.tick).toBeLessThan(toTicks(19));
    runUntil(() => false);
    const replay = readReplay(writeReplay(replayOf(match)));
    expect(verifyReplay(replay).ok).toBe(true);
    expect(verifyReplay({ ...replay, inputs: replay.inputs.slice(0, -1) }).ok).toBe(false);
  });
});

describe('a game', () => {
  it('between bots goes to 7, and either may win', () => {
    const results = Array.from(
      { length: 20 },
      (_, i) => playMatch(SPEC, `bots ${i}`, { record: false }).result,
    );
    for (const { winner, points, seconds } of results) {
      expect(points[winner]).toBe(7);
      expect(points[1 - winner]).toBeLessThan(7);
      expect(seconds).toBeLessThan(300);
    }
    expect(new Set(results.map(({ winner }) => winner))).toEqual(new Set([0, 1]));
  });

  it('between idle players is finished by the bots', () => {
    const { match, paddles, runUntil } = court('idle');
    runUntil(() => paddles.some(({ y }) => y !== 0));
    expect(match.tick).toBeGreaterThan(toTicks(20));
    runUntil(() => false);
    expect(Math.max(...match.result.points)).toBe(7);
  });

  it('between perfect players ends within ten minutes', () => {
    const { match, ball } = court('perfect');
    let fastest = 0;
    while (!match.over) {
      if (ball.speed > 0) match.input(ball.receiver, landing(ball));
      match.step();
      fastest = Math.max(fastest, ball.speed);
    }
    expect(fastest).toBeGreaterThan(1000);
    expect(match.result.seconds).toBeLessThanOrEqual(600);
  });

  it('can be won from the bot by a player who is 150 ms behind and only follows the ball', () => {
    const winners = Array.from({ length: 5 }, (_, i) => {
      const { match, ball } = court(`delayed ${i}`);
      match.input(1, BOT_TAKES_OVER);
      const sightings = [];
      while (!match.over) {
        sightings.push(ball.y + ball.vy * 0.15);
        if (match.tick % 4 === 0) match.input(0, aimAt(sightings.at(-1 - toTicks(0.15)) ?? 0));
        match.step();
      }
      return match.result.winner;
    });
    expect(winners.filter((winner) => winner === 0).length).toBeGreaterThanOrEqual(3);
  });
});
