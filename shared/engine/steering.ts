import { length } from '../math/trig.ts';
import { toTicks } from '../track/ticks.ts';
import { type Ball, MAX_SPEED } from './ball.ts';
import type { World } from './world.ts';

/** Steering holds its acceleration between decisions, so each is one segment on the track. */
const DECIDES_EVERY_TICKS = toTicks(0.2);
/** Seconds in which it would reach the velocity that it wants. */
const RESPONSE_SECONDS = 0.3;
/** Fliers keep this share of the way from the centre to the ceiling. */
const FLYING_HEIGHT = 0.6;
const SLOWS_WITHIN_PX = 30;
const ELBOW_ROOM_PX = 16;
/** A well may take a ball this far past its top speed. Holding it exactly would cost the track every step. */
const PULLED_OVERSPEED = 1.5;

type Velocity = [vx: number, vy: number];

/** How a unit that does not bounce gets about: the velocity that it wants, as a share of `cruise`. */
export const GAITS = {
  still: (): Velocity => [0, 0],

  chase(world: World, ball: Ball): Velocity {
    const prey = world.nearestEnemy(ball);
    return prey ? arrive(prey.x - ball.x, prey.y - ball.y) : [0, 0];
  },

  hover(world: World, ball: Ball): Velocity {
    let [vx, vy] = arrive(-ball.x / 4, -world.arena.radius * FLYING_HEIGHT - ball.y);
    for (const other of world.balls) {
      const distance = ball.distanceTo(other);
      if (distance === 0 || distance > ball.radius + other.radius + ELBOW_ROOM_PX) continue;
      vx += (ball.x - other.x) / distance;
      vy += (ball.y - other.y) / distance;
    }
    return [vx + world.random.between(-1, 1), vy + world.random.between(-0.5, 0.5)];
  },

  patrol(world: World, ball: Ball): Velocity {
    const { radius } = world.arena;
    const look = world.plan.arena;
    // Other arenas that are not square have always been patrolled as if they were.
    const across = look.planted ? radius * (look.aspect ?? 1) : radius;
    const atEnd = Math.abs(ball.x) > across - ball.radius - SLOWS_WITHIN_PX;
    const heading = atEnd ? -ball.x : ball.vx;
    return [heading < 0 ? -1 : 1, (-radius * FLYING_HEIGHT - ball.y) / SLOWS_WITHIN_PX];
  },
};

function arrive(dx: number, dy: number): Velocity {
  const scale = 1 / Math.max(length(dx, dy), SLOWS_WITHIN_PX);
  return [dx * scale, dy * scale];
}

/** Sets a ball's acceleration for this step: gravity, its gait, or none during a dash. */
export function steer(world: World, ball: Ball): void {
  const { pace, gravity, cruise } = ball.stats.now;
  const { moves } = ball;
  if (ball.dashUntil > 0) {
    ball.ax = ball.ay = 0;
    if (world.tick >= ball.dashUntil) endDash(ball);
  } else if (moves === 'bounce') {
    ball.ax = ball.pullX;
    ball.ay = world.gravity * gravity * pace * pace + ball.pullY;
    const pulled = ball.pullX !== 0 || ball.pullY !== 0;
    if (pulled && ball.speed > PULLED_OVERSPEED * MAX_SPEED * pace) ball.capSpeed();
  } else if ((world.tick + ball.id) % DECIDES_EVERY_TICKS === 0) {
    const [vx, vy] = GAITS[moves](world, ball);
    const speed = (cruise * pace) / Math.max(1, length(vx, vy));
    ball.ax = (vx * speed - ball.vx) / RESPONSE_SECONDS + ball.pullX;
    ball.ay = (vy * speed - ball.vy) / RESPONSE_SECONDS + ball.pullY;
  }
}

/** A dash's speed is only lent: kept, it would hold the whole fight at the top speed. */
export function endDash(ball: Ball): void {
  const dashing = ball.dashUntil > 0;
  if (dashing && ball.speed > ball.speedBeforeDash)
    ball.scaleVelocity(ball.speedBeforeDash / ball.speed);
  ball.dashUntil = 0;
  ball.capSpeed();
}
