import { clamp } from '../math/easing.ts';
import { atan2, cos, sin, wrapAngle } from '../math/trig.ts';
import { TICK_SECONDS, toSeconds } from '../track/ticks.ts';
import type { Body } from './body.ts';
import type { Shot } from './shot.ts';
import type { World } from './world.ts';

/** Steering holds its acceleration between decisions, so each is one segment on the track. */
const STEERS_EVERY_TICKS = 12;
/** On the way home a shot turns this fast, in radians a second, and gains speed, to catch up. */
const RETURN = { turn: 9, speedGainPerSecond: 260, topSpeed: 700 };

export function flyShot(world: World, shot: Shot): void {
  if (shot.stuck) {
    if (shot.stuck.spin !== 0) shot.stuck.carry(shot);
    return;
  }
  if (shot.flight.orbit > 0) {
    orbit(shot);
    return;
  }
  if (--shot.steersIn <= 0) steerShot(world, shot);
  shot.vx += shot.ax * TICK_SECONDS;
  shot.vy += shot.ay * TICK_SECONDS;
  shot.x += shot.vx * TICK_SECONDS;
  shot.y += shot.vy * TICK_SECONDS;
  shot.angle += shot.spin * TICK_SECONDS;
}

function orbit(shot: Shot): void {
  const { owner } = shot;
  const { orbit: distance, speed } = shot.flight;
  const rate = speed / distance;
  shot.phase += rate * TICK_SECONDS;
  shot.angle += shot.spin * TICK_SECONDS;
  const dx = cos(shot.phase) * distance;
  const dy = sin(shot.phase) * distance;
  shot.x = owner.x + dx;
  shot.y = owner.y + dy;
  shot.vx = owner.vx - rate * dy;
  shot.vy = owner.vy + rate * dx;
  shot.ax = owner.ax - rate * rate * dx;
  shot.ay = owner.ay - rate * rate * dy;
}

function steerShot(world: World, shot: Shot): void {
  const { flight } = shot;
  const seconds = toSeconds(STEERS_EVERY_TICKS);
  const returning = world.tick >= flight.returnsAt;
  shot.steersIn = STEERS_EVERY_TICKS;
  shot.ax = 0;
  shot.ay = returning ? 0 : world.gravity * flight.gravity;
  if (!returning && flight.homing === 0 && flight.curve === 0) return;

  const heading = atan2(shot.vy, shot.vx);
  const turnTo = (target: Body | undefined, rate: number): number => {
    if (!target) return 0;
    const bearing = wrapAngle(atan2(target.y - shot.y, target.x - shot.x) - heading);
    return clamp(bearing, -rate * seconds, rate * seconds);
  };
  const turn = returning
    ? turnTo(shot.owner, RETURN.turn)
    : turnTo(world.nearestEnemy(shot), flight.homing) + flight.curve * seconds;
  const speed = returning
    ? Math.min(RETURN.topSpeed, shot.speed + RETURN.speedGainPerSecond * seconds)
    : shot.speed;
  shot.ax += (cos(heading + turn) * speed - shot.vx) / seconds;
  shot.ay += (sin(heading + turn) * speed - shot.vy) / seconds;
}
