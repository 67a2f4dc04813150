import { z } from 'zod';
import { halfSide } from '../../engine/arena.ts';
import type { Ball } from '../../engine/ball.ts';
import { addBall } from '../../engine/equip.ts';
import { LONGEST_FIGHT_SECONDS } from '../../engine/overtime.ts';
import type { World } from '../../engine/world.ts';
import { DEGREE, TAU } from '../../math/trig.ts';
import { NOBODY } from '../../track/events.ts';
import { type BallLook, THIN_WALL_PX } from '../../track/look.ts';
import { TICK_SECONDS, toSeconds, toTicks } from '../../track/ticks.ts';
import { type Mode, optionsOf, type Referee } from '../mode.ts';
import { HEPTAGON, planOf, polygonOptions } from '../polygon.ts';
import { fieldSize, racerLooks, sidesOf } from '../racers.ts';
import { secondsOption } from '../sandbox/sandbox.ts';
import type { MatchSpec } from '../spec.ts';
import { about } from './about.ts';

export const RACERS = { least: 2, usual: 20, most: about.fighters.most, radius: 9 };
const GRID = { gap: 2, jitter: 0.9 };
const GRAVITY = 282;
const MATERIAL = { restitution: 0.7, friction: 0.6 };
/** Shares of its speed and of its spin that a ball loses in a second. */
const DAMPING = { linear: 0.02, angular: 0.1 };
/** It snaps open to a little more than a ball, and then creeps. Widths are pixels. */
const GATE = { opensAtSeconds: 3, snapSeconds: 0.5, firstWidth: 24, widthPerSecond: 0.9 };
/** A ball is out once there is this much air between it and the outside of the wall. */
const CLEAR_OF_WALL_PX = 3;

const ballsError = `must be a whole number from ${RACERS.least} to ${RACERS.most}`;
const options = polygonOptions.extend({
  balls: z.int(ballsError).min(RACERS.least, ballsError).max(RACERS.most, ballsError).optional(),
  /** Makes it the plain toy, for this long: no gate, no luck and no winner. */
  seconds: secondsOption.optional(),
});

const looksOf = (spec: MatchSpec): BallLook[] =>
  racerLooks(spec, fieldSize(spec, optionsOf(spec, options).balls, RACERS.usual), RACERS.radius);

/** Balls tumble in a turning heptagon. A gate opens, and the last ball inside wins. */
export const heptagon: Mode = {
  fighters: about.fighters,
  options,
  sides: (spec) => sidesOf(spec, looksOf(spec)),
  layOut(spec) {
    const balls = looksOf(spec);
    const { seconds, sides = HEPTAGON.sides, spin } = optionsOf(spec, options);
    const polygon = {
      ...HEPTAGON,
      sides,
      spin: spin === undefined ? HEPTAGON.spin : spin * DEGREE,
    };
    const laws = { gravity: GRAVITY, material: MATERIAL, energySystems: false, overtime: false };
    return {
      plan: { ...planOf(polygon), ...laws },
      begin: (world) => (seconds === undefined ? race(world, balls) : toy(world, balls, seconds)),
    };
  },
};

/** Fills a compact grid, row by row: the ball of side n takes `places[n]`. */
function stack(
  world: World,
  looks: readonly BallLook[],
  places: readonly number[],
  jitter: number,
): void {
  const columns = Math.ceil(Math.sqrt(places.length));
  const rows = Math.ceil(places.length / columns);
  const pitch = 2 * RACERS.radius + GRID.gap;
  looks.forEach((look, side) => {
    const place = places[side] ?? 0;
    const x = ((place % columns) - (columns - 1) / 2) * pitch;
    const y = (Math.floor(place / columns) - (rows - 1) / 2) * pitch;
    const stray = () => world.random.between(-jitter, jitter);
    addBall(world, { look }, { side, x: x + stray(), y: y + stray() });
  });
}

function damp({ balls }: World): void {
  for (const ball of balls) {
    ball.scaleVelocity(1 - DAMPING.linear * TICK_SECONDS);
    ball.spin *= 1 - DAMPING.angular * TICK_SECONDS;
  }
}

function toy(world: World, balls: readonly BallLook[], seconds: number): Referee {
  stack(world, balls, [...balls.keys()], 0);
  return {
    outro: false,
    step() {
      damp(world);
      return world.tick >= toTicks(seconds) ? { winner: null } : undefined;
    },
  };
}

function gateAt(seconds: number): number {
  const open = Math.max(0, seconds - GATE.opensAtSeconds);
  const snapped = Math.min(1, open / GATE.snapSeconds);
  return Math.floor(GATE.firstWidth * snapped + GATE.widthPerSecond * open);
}

function race(world: World, balls: readonly BallLook[]): Referee {
  const { arena, random, track } = world;
  const { sides } = arena.look;
  const widest = 2 * halfSide(sides, arena.radius);
  const outAt = -(THIN_WALL_PX + RACERS.radius + CLEAR_OF_WALL_PX);
  const isOut = (ball: Ball) => arena.depthOf(ball) < outAt;
  const out: number[] = [];

  arena.turnTo((random.below(sides) * TAU) / sides);
  stack(world, balls, random.shuffled([...balls.keys()]), GRID.jitter);
  track?.gauge('board', 'race');

  return {
    step() {
      damp(world);
      arena.gate = Math.min(widest, gateAt(toSeconds(world.tick)));
      // Balls that the gate never reaches are ranked by how deep inside they are.
      const timeUp = world.tick >= toTicks(LONGEST_FIGHT_SECONDS);
      if (!timeUp && !world.balls.some(isOut)) return undefined;

      const outermostFirst = world.balls.toSorted((a, b) => arena.depthOf(a) - arena.depthOf(b));
      for (const ball of outermostFirst.slice(0, -1).filter((each) => timeUp || isOut(each))) {
        track?.emit({ kind: 'knockout', id: ball.id, by: NOBODY });
        world.remove(ball, 'pop');
        out.push(ball.side);
      }
      track?.gauge('out', [...out]);
      const [winner, rival] = world.balls;
      if (!winner || rival) return undefined;
      arena.gate = 0;
      return { winner: winner.side, placings: [winner.side, ...out.toReversed()] };
    },
  };
}
