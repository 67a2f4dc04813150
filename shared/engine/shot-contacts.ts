import { atan2, length } from '../math/trig.ts';
import { toTicks } from '../track/ticks.ts';
import { clearance, isFloor, pushOff, type Wall } from './arena.ts';
import type { Ball } from './ball.ts';
import type { Shot } from './shot.ts';
import { bodiesTouched, parried } from './sweep.ts';
import type { World } from './world.ts';

/** A reflected shot flies for at least this long. */
const REFLECTED_SECONDS = 2;

const nearby: Ball[] = [];

/** Settles what a shot met during this step: weapons and balls first, then walls, then old age. */
export function resolveShot(world: World, shot: Shot): void {
  const count = world.neighbours.near(shot, nearby);
  for (let i = 0; i < count && shot.alive; i++) meetBall(world, shot, nearby[i] as Ball);

  if (shot.flight.orbit === 0) {
    if (!world.arena.isWellInside(shot, shot.radius)) {
      for (const wall of world.arena.walls)
        if (shot.alive && clearance(wall, shot) < shot.radius) meetWall(world, shot, wall);
    }
    for (const chamber of world.chambers) {
      const face = shot.alive && !shot.stuck && !shot.tethered && chamber.faceMetBy(shot);
      if (face) meetWall(world, shot, face);
    }
    if (world.furnishing && shot.alive && !shot.stuck && !shot.tethered) {
      // The fastest cross an outline's wall in one step.
      if (world.arena.reaches(shot, 0)) world.arena.keepInside(shot, 0);
      const face = world.furnishing.faceNear(shot, shot.radius);
      if (face) meetWall(world, shot, face);
    }
  }
  if (world.tick >= shot.flight.endsAt || (shot.tethered && !shot.owner.alive)) {
    world.remove(shot, 'fade');
  }
}

function meetBall(world: World, shot: Shot, ball: Ball): void {
  if (ball === shot.owner && world.tick >= shot.flight.returnsAt && bodiesTouched(shot, ball)) {
    world.rules.fire('return', shot, ball);
    world.rules.fire('shot-return', ball);
    world.remove(shot, 'caught');
    return;
  }
  if (ball.side === shot.side || !world.fighting) return;

  const parries = ball.extent > ball.radius && !shot.flight.ghostly && parried(ball, shot);
  if (parries) {
    if (shot.parried.begins(ball, world.tick)) parry(world, shot, ball);
  } else if (bodiesTouched(shot, ball) && shot.touched.begins(ball, world.tick)) {
    world.rules.fire('touch', shot, ball);
    world.rules.fire('shot-hit', shot.owner, ball);
    if (--shot.pierce < 0) world.remove(shot, 'pop');
  }
}

function parry(world: World, shot: Shot, ball: Ball): void {
  world.tally.parries++;
  world.track?.emit({ kind: 'parry', a: ball.id, b: shot.id, x: shot.x, y: shot.y });
  world.rules.fire('parry', ball, shot.owner);
  world.rules.fire('parry', shot, ball);
  if (shot.tethered) {
    if (shot.flight.orbit === 0) send(shot, shot.x - ball.x, shot.y - ball.y);
  } else if (!shot.stuck && world.random.chance(ball.stats.now.reflect)) {
    send(shot, shot.owner.x - shot.x, shot.owner.y - shot.y);
    world.handOver(shot, ball);
    shot.flight.endsAt = Math.max(shot.flight.endsAt, world.tick + toTicks(REFLECTED_SECONDS));
  } else {
    world.remove(shot, 'pop');
  }
}

/** Points a shot along (dx, dy) at the speed that it has. */
function send(shot: Shot, dx: number, dy: number): void {
  const scale = shot.speed / (length(dx, dy) || 1);
  shot.vx = dx * scale;
  shot.vy = dy * scale;
  shot.steersIn = 0;
}

function meetWall(world: World, shot: Shot, wall: Wall): void {
  if (wall.of.walls.includes(wall)) wall.of.keepInside(shot, shot.radius);
  else pushOff(wall, shot, shot.radius);
  const into = shot.vx * wall.nx + shot.vy * wall.ny;
  if (into >= 0 || shot.stuck) return;

  world.rules.fire('wall', shot);
  if (isFloor(wall)) world.rules.fire('floor', shot);
  if (shot.tethered || shot.bounces-- > 0) {
    shot.vx -= 2 * into * wall.nx;
    shot.vy -= 2 * into * wall.ny;
    shot.steersIn = 0;
    world.track?.emit({ kind: 'wall', id: shot.id, normal: atan2(wall.ny, wall.nx) });
    world.rules.fire('shot-bounce', shot.owner);
  } else if (shot.flight.sticks) {
    shot.stuck = wall.of;
    if (shot.look.aims) shot.angle = atan2(wall.ny, wall.nx);
    shot.vx = shot.vy = shot.ax = shot.ay = shot.spin = 0;
  } else {
    // Anything with a point lodges in the wall for a moment; the rest burst.
    world.remove(shot, shot.look.points === undefined ? 'pop' : 'stick');
  }
}
