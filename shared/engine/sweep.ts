import { clamp } from '../math/easing.ts';
import { cos, Direction, length, sin, TAU } from '../math/trig.ts';
import { TICK_SECONDS } from '../track/ticks.ts';
import { type Ball, MOST_ARMS } from './ball.ts';
import type { Body } from './body.ts';

// Weapons and shots weigh nothing, so they need no solver: only a test of whether they touched at
// any moment of the step. planck's sensors look at the end of a step alone, and miss fast blades.

/** Stands for the body itself, where an arm is asked for. */
export const NO_ARM = -1;

const turned = new Direction();

/** A line with thickness: a weapon, or with no length, a ball or a shot. */
export class Capsule {
  x = 0;
  y = 0;
  dx = 0;
  dy = 0;
  radius = 0;

  /** Takes the shape of a body, or of the weapon on one of its arms, as it was `ago` seconds back. */
  fit(body: Body, arm: number, ago: number): void {
    this.x = body.x - body.vx * ago;
    this.y = body.y - body.vy * ago;
    this.dx = this.dy = 0;
    this.radius = body.radius;
    if (arm === NO_ARM) return;

    const { stats, arms, aim } = body.holder;
    const { reach, width } = stats.now;
    turned.angle = body.angle - body.spin * ago + (arm * TAU) / arms;
    const known = turned.angle === aim.angle;
    if (!known) turned.update();
    const { cos: alongX, sin: alongY } = known ? aim : turned;
    const shaft = Math.max(0, reach - width / 2);
    this.x += alongX * body.radius;
    this.y += alongY * body.radius;
    this.dx = alongX * shaft;
    this.dy = alongY * shaft;
    this.radius = width / 2;
  }
}

const first = new Capsule();
const second = new Capsule();

/** The nearest points of the last two shapes compared, and the gap between their surfaces. */
export const nearest = { ax: 0, ay: 0, bx: 0, by: 0, gap: 0 };

/** Closest points of two segments, after Ericson, Real-Time Collision Detection, §5.1.9. */
export function compare(a: Capsule, b: Capsule): number {
  const rx = a.x - b.x;
  const ry = a.y - b.y;
  const aa = a.dx * a.dx + a.dy * a.dy;
  const bb = b.dx * b.dx + b.dy * b.dy;
  const ab = a.dx * b.dx + a.dy * b.dy;
  const ar = a.dx * rx + a.dy * ry;
  const br = b.dx * rx + b.dy * ry;
  const skew = aa * bb - ab * ab;

  const guess = skew > 0 ? clamp((ab * br - ar * bb) / skew, 0, 1) : 0;
  const alongB = bb > 0 ? clamp((ab * guess + br) / bb, 0, 1) : 0;
  const alongA = aa > 0 ? clamp((ab * alongB - ar) / aa, 0, 1) : 0;

  nearest.ax = a.x + a.dx * alongA;
  nearest.ay = a.y + a.dy * alongA;
  nearest.bx = b.x + b.dx * alongB;
  nearest.by = b.y + b.dy * alongB;
  nearest.gap = length(nearest.ax - nearest.bx, nearest.ay - nearest.by) - a.radius - b.radius;
  return nearest.gap;
}

/** Rules out most pairs without a square root. It errs towards their being in reach. */
export function outOfReach(a: Body, b: Body, span: number): boolean {
  const range = span + (Math.abs(a.vx - b.vx) + Math.abs(a.vy - b.vy)) * TICK_SECONDS + 1;
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy > range * range;
}

/** The least that the search moves on by, so that it always ends. */
const SMALLEST_STRIDE_PX = 1;

/**
 * Conservative advancement, backwards through the step: each stride is as long as the gap allows
 * at the fastest that the shapes could close, so no touch lies in between.
 */
function touched(a: Body, armA: number, b: Body, armB: number): boolean {
  const weaponA = armA !== NO_ARM;
  const weaponB = armB !== NO_ARM;
  let closing = length(a.vx - b.vx, a.vy - b.vy);
  const span = (weaponA ? a.holder.extent : a.radius) + (weaponB ? b.holder.extent : b.radius);
  if (a.distanceTo(b) > span + closing * TICK_SECONDS) return false;
  if (weaponA) closing += Math.abs(a.spin) * a.holder.extent;
  if (weaponB) closing += Math.abs(b.spin) * b.holder.extent;

  for (let ago = 0; ago < TICK_SECONDS;) {
    first.fit(a, armA, ago);
    second.fit(b, armB, ago);
    const gap = compare(first, second);
    if (gap <= 0) return true;
    ago += Math.max(gap, SMALLEST_STRIDE_PX) / closing;
  }
  return false;
}

export const bodiesTouched = (a: Body, b: Body): boolean => touched(a, NO_ARM, b, NO_ARM);

/** Far more than rounding can come to, so that a quick test never rules out a real touch. */
export const ROUNDING_PX = 0.01;

/** For each number of arms, the turn from one to the next. */
const ARM_TURNS = Array.from({ length: MOST_ARMS + 1 }, (_, arms) => ({
  cos: cos(TAU / arms),
  sin: sin(TAU / arms),
}));

/** Where a ball's first arm points now. */
export function aimOf({ aim, angle }: Ball): Ball['aim'] {
  if (angle !== aim.angle) {
    aim.angle = angle;
    aim.update();
  }
  return aim;
}

/** A bit for each arm whose weapon points near enough to a body that it may have touched it. */
export function armsNear(ball: Ball, body: Body): number {
  const { radius, arms } = ball;
  const { reach, width } = ball.stats.now;
  const closing =
    Math.abs(ball.vx - body.vx) +
    Math.abs(ball.vy - body.vy) +
    Math.abs(ball.spin) * (radius + reach);
  const margin = width / 2 + body.radius + closing * TICK_SECONDS + ROUNDING_PX;
  const aim = aimOf(ball);
  const turn = ARM_TURNS[arms] as (typeof ARM_TURNS)[number];
  let along = (body.x - ball.x) * aim.cos + (body.y - ball.y) * aim.sin;
  let across = (body.y - ball.y) * aim.cos - (body.x - ball.x) * aim.sin;
  let near = 0;
  for (let arm = 0; arm < arms; arm++) {
    if (Math.max(Math.abs(across), radius - along) <= margin) near |= 1 << arm;
    const next = along * turn.cos + across * turn.sin;
    across = across * turn.cos - along * turn.sin;
    along = next;
  }
  return near;
}

/** Whether all of `b`'s weapon stayed to one side of `a`'s, or behind it, or beyond its tip. */
function stayedClear(a: Ball, b: Ball): boolean {
  const tipA = a.radius + a.stats.now.reach;
  const tipB = b.radius + b.stats.now.reach;
  const closing =
    Math.abs(a.vx - b.vx) +
    Math.abs(a.vy - b.vy) +
    Math.abs(a.spin) * tipA +
    Math.abs(b.spin) * tipB;
  const widths = a.stats.now.width + b.stats.now.width;
  const margin = widths / 2 + closing * TICK_SECONDS + ROUNDING_PX;
  const { cos: cosA, sin: sinA } = aimOf(a);
  const { cos: cosB, sin: sinB } = aimOf(b);
  const half = b.stats.now.reach / 2;
  const dx = b.x + cosB * (b.radius + half) - a.x;
  const dy = b.y + sinB * (b.radius + half) - a.y;
  const across = Math.abs(dy * cosA - dx * sinA) - half * Math.abs(sinB * cosA - cosB * sinA);
  const along =
    Math.abs(dx * cosA + dy * sinA - (a.radius + tipA) / 2) -
    half * Math.abs(cosB * cosA + sinB * sinA) -
    (tipA - a.radius) / 2;
  return Math.max(across, along) > margin;
}

export const weaponTouched = (a: Ball, b: Body, arm: number): boolean => touched(a, arm, b, NO_ARM);

// Only the weapon on a ball's first arm parries. A ring of them would stop everything.

export const weaponsTouched = (a: Ball, b: Ball): boolean =>
  !stayedClear(a, b) && !stayedClear(b, a) && touched(a, 0, b, 0);

export const parried = (ball: Ball, shot: Body): boolean =>
  (armsNear(ball, shot) & 1) !== 0 && weaponTouched(ball, shot, 0);

/** Leaves in `nearest` where two weapons were closest a step ago, before they met. */
export function compareWeaponsBefore(a: Ball, b: Ball): void {
  first.fit(a, 0, TICK_SECONDS);
  second.fit(b, 0, TICK_SECONDS);
  compare(first, second);
}
