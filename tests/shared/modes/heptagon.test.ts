import { describe, expect, it } from 'vitest';
import { halfSide } from '../../../shared/engine/arena.ts';
import { NO_CONTENT } from '../../../shared/engine/rules/content.ts';
import { DEGREE, length } from '../../../shared/math/trig.ts';
import { Match, playMatch } from '../../../shared/modes/match.ts';
import { isA } from '../../../shared/track/entity.ts';
import { gaugeIn } from '../../../shared/track/gauges.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { toTicks } from '../../../shared/track/ticks.ts';

const specWith = (options = {}) => ({
  mode: 'heptagon',
  fighters: [],
  options,
  content: NO_CONTENT,
});
const placesIn = (match) => match.world.balls.map(({ x, y }) => [x, y]);

describe('the toy', () => {
  it('turns 72° a second, as viewers see it', () => {
    const playhead = Playhead.of(playMatch(specWith({ seconds: 5 }), 'turn').track.whole());
    const arena = [...playhead.scene.entities.values()].find((entity) => isA(entity, 'arena'));
    expect(arena.look.sides).toBe(7);
    for (const seconds of [1, 2.5, 5]) {
      playhead.advance(seconds);
      expect(Math.abs(arena.angle / DEGREE - 72 * seconds)).toBeLessThan(1.2);
    }
  });

  it('starts twenty numbered balls in a 5 × 4 grid, and plays the same from any seed', () => {
    const start = new Match(specWith({ seconds: 3 }), 'one');
    const labels = start.world.balls.map(({ look }) => look.label);
    expect(labels).toEqual(Array.from({ length: 20 }, (_, i) => String(i + 1)));
    expect([0, 1].map((axis) => new Set(placesIn(start).map((at) => at[axis])).size)).toEqual([
      5, 4,
    ]);
    const [one, other] = ['one', 'other'].map((seed) => playMatch(specWith({ seconds: 3 }), seed));
    expect(one.track.whole()).toEqual(other.track.whole());
  });

  it('holds for 5 minutes: no escape, no lasting overlap, bounded speed, and rolling', () => {
    const match = new Match(specWith({ seconds: 300 }), 'long', { record: false });
    const { arena, balls } = match.world;
    const overlapTicks = new Map();
    const wallTicks = new Map();
    const worst = { depth: Infinity, speed: 0, overlapTicks: 0 };
    const slips = [];
    while (!match.over) {
      match.step();
      for (const ball of balls) {
        const depth = arena.depthOf(ball);
        worst.depth = Math.min(worst.depth, depth - ball.radius);
        worst.speed = Math.max(worst.speed, ball.speed);
        const overlaps =
          ball.crowded &&
          balls.some((b) => b !== ball && ball.distanceTo(b) < 2 * ball.radius - 1.5);
        overlapTicks.set(ball, overlaps ? (overlapTicks.get(ball) ?? 0) + 1 : 0);
        worst.overlapTicks = Math.max(worst.overlapTicks, overlapTicks.get(ball));
        const alone = depth < ball.radius + 0.5 && !ball.crowded;
        wallTicks.set(ball, alone ? (wallTicks.get(ball) ?? 0) + 1 : 0);
        if (wallTicks.get(ball) > toTicks(0.1)) slips.push(slipOf(ball, arena));
      }
    }
    expect(match.world.balls).toHaveLength(20);
    expect(worst.depth).toBeGreaterThan(-4);
    expect(worst.speed).toBeLessThan(400);
    expect(worst.overlapTicks).toBeLessThan(toTicks(0.25));
    // Of balls that have settled on a wall, which moves at 136 px/s or more.
    expect(slips.length).toBeGreaterThan(1000);
    expect(slips.toSorted((a, b) => a - b)[slips.length >> 1]).toBeLessThan(10);
  }, 60_000);
});

/** How fast a ball's rim slides along the wall that it touches. */
function slipOf(ball, arena) {
  const { nx, ny } = arena.nearestWall(ball);
  const [x, y] = [ball.x - nx * ball.radius, ball.y - ny * ball.radius];
  const vx = ball.vx + ball.spin * ny * ball.radius + arena.spin * y;
  const vy = ball.vy - ball.spin * nx * ball.radius - arena.spin * x;
  return Math.abs(vx * ny - vy * nx);
}

describe('the race', () => {
  it('lets the seed shuffle the numbers, jitter the grid and pick the wall', () => {
    const starts = Array.from(
      { length: 200 },
      (_, i) => new Match(specWith(), `s${i}`, { record: false }),
    );
    const firsts = starts.map((match) => placesIn(match)[0]);
    expect(new Set(starts.map(({ world }) => world.arena.angle)).size).toBe(7);
    expect(new Set(firsts.map(String)).size).toBe(200);
    expect(new Set(firsts.map((at) => String(at.map((n) => Math.round(n / 10))))).size).toBe(20);
  });

  it('is won by the last ball inside, and every other leaves by the gate', () => {
    const match = new Match(specWith(), 'race');
    const { world } = match;
    const { arena } = world;
    const out = [];
    while (!match.result) {
      const before = world.balls;
      match.step();
      out.push(...before.filter(({ alive }) => !alive).map(({ side }) => side));
      for (const ball of world.balls.filter((each) => Math.abs(arena.depthOf(each) + 3) < 1)) {
        expect(arena.nearestWall(ball)).toBe(arena.walls[0]);
        expect(length(ball.x, ball.y)).toBeLessThan(length(arena.radius + 4, arena.gate / 2));
      }
      expect(arena.gate).toBeLessThanOrEqual(2 * halfSide(7, arena.radius));
    }
    while (!match.over) match.step();

    const { winner, placings, seconds } = match.result;
    expect(world.balls.map(({ side }) => side)).toEqual([winner]);
    expect(arena.depthOf(world.balls[0])).toBeGreaterThan(0);
    expect(new Set(placings).size).toBe(20);
    expect(placings[0]).toBe(winner);
    expect(placings.at(-1)).toBe(out[0]);
    expect(seconds).toBeGreaterThan(15);
    expect(seconds).toBeLessThan(100);
    const playhead = Playhead.of(match.track.whole());
    playhead.seek(seconds);
    expect(gaugeIn(playhead.scene, 'out')).toEqual(placings.slice(1).toReversed());
  });

  it('ends even when the gate stays out of reach', () => {
    const results = ['a', 'b'].map(
      (seed) => playMatch(specWith({ balls: 2, spin: 0 }), seed, { record: false }).result,
    );
    expect(results.map(({ seconds }) => seconds)).toContain(120);
    expect(results.map(({ winner }) => winner)).not.toContain(null);
  });
});
