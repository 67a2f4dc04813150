import type { Ball } from './ball.ts';
import { kickSpin } from './spin.ts';
import {
  compareWeaponsBefore,
  nearest,
  outOfReach,
  weaponsTouched,
  weaponTouched,
  armsNear,
} from './sweep.ts';
import type { World } from './world.ts';

/** A parry leaves each weapon turning at between these multiples of its base. */
const PARRY_SPIN = { low: 0.7, high: 1.6 };

/** Finds what two nearby enemies' weapons did to each other during this step, and says whether they parried. */
export function crossWeapons(world: World, a: Ball, b: Ball): boolean {
  const bladeA = a.extent > a.radius;
  const bladeB = b.extent > b.radius;
  const first = a.id < b.id ? a : b;
  const second = a.id < b.id ? b : a;
  // Weapons that are still touching slide through each other, and so can never lock.
  const parries =
    bladeA && bladeB && weaponsTouched(a, b) && first.parried.begins(second, world.tick);
  if (parries) parry(world, first, second);
  if (bladeA) strike(world, a, b);
  if (bladeB) strike(world, b, a);
  return parries;
}

function strike(world: World, attacker: Ball, target: Ball): void {
  if (outOfReach(attacker, target, attacker.extent + target.radius)) return;
  for (let arm = 0, near = armsNear(attacker, target); near !== 0; arm++, near >>= 1) {
    const touched = (near & 1) !== 0 && weaponTouched(attacker, target, arm);
    if (touched && attacker.struck.begins(target, world.tick))
      world.rules.fireTouch(attacker, target, arm);
  }
}

function parry(world: World, a: Ball, b: Ball): void {
  const x = (nearest.ax + nearest.bx) / 2;
  const y = (nearest.ay + nearest.by) / 2;
  compareWeaponsBefore(a, b);
  const apartX = nearest.ax - nearest.bx;
  const apartY = nearest.ay - nearest.by;
  turnAway(world, a, (x - a.x) * apartY - (y - a.y) * apartX);
  turnAway(world, b, (y - b.y) * apartX - (x - b.x) * apartY);

  bounceApart(a, b);
  if (a.bounces && b.bounces) world.energy?.parry(a, b);
  world.tally.parries++;
  world.track?.emit({ kind: 'parry', a: a.id, b: b.id, x, y });
  world.rules.fire('parry', a, b);
  world.rules.fire('parry', b, a);
}

/** A weapon caught from behind keeps its direction; one met head on reverses. */
function turnAway(world: World, ball: Ball, torque: number): void {
  const direction = Math.abs(torque) < 1e-6 ? -ball.spinDirection : Math.sign(torque);
  kickSpin(ball, direction, world.random.between(PARRY_SPIN.low, PARRY_SPIN.high));
}

/** An elastic exchange along the line of centres, if they are closing. */
function bounceApart(a: Ball, b: Ball): void {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const closing = (a.vx - b.vx) * dx + (a.vy - b.vy) * dy;
  if (closing <= 0) return;
  const massA = a.stats.now.weight * a.radius * a.radius;
  const massB = b.stats.now.weight * b.radius * b.radius;
  const exchange = (2 * closing) / ((dx * dx + dy * dy) * (massA + massB));
  a.vx -= exchange * massB * dx;
  a.vy -= exchange * massB * dy;
  b.vx += exchange * massA * dx;
  b.vy += exchange * massA * dy;
}
