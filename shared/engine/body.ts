import { length } from '../math/trig.ts';
import type { Entity } from '../track/entity.ts';
import { NOBODY } from '../track/events.ts';
import type { EntityLook } from '../track/look.ts';
import type { Motion } from '../track/writer.ts';
import type { Ball } from './ball.ts';
import type { Binding } from './rules/engine.ts';

/** Things must part for this long before touching again counts as a new contact. */
const CONTACT_GRACE_TICKS = 5;

/** Anything in the arena that moves and carries rules: a ball, a shot or a zone. */
export abstract class Body implements Motion {
  abstract readonly look: EntityLook;
  /** The ball who is credited with what it does. */
  abstract get holder(): Ball;

  /** The ball whose stats its formulas read. */
  get maker(): Ball {
    return this.holder;
  }

  id = NOBODY;
  side = NOBODY;
  alive = true;

  // V8 lays a class out afresh whenever a field first gets a fraction, and after a few times gives
  // up on every function that reads it. So such fields start as NaN, here and in the subclasses.
  radius = NaN;
  x = NaN;
  y = NaN;
  angle = NaN;
  vx = NaN;
  vy = NaN;
  spin = NaN;
  ax = NaN;
  ay = NaN;
  spinUp = NaN;

  /** Its rules in the order that they run: the weapon's or unit's, the items', the statuses'. */
  bindings: readonly Binding[] = [];
  /** Those of `bindings` that run on a timer. */
  timers: readonly Binding[] = [];
  /** How viewers see it, when the match is being recorded. */
  seen: Entity | undefined;

  constructor() {
    this.radius = this.x = this.y = this.angle = 0;
    this.vx = this.vy = this.spin = 0;
    this.ax = this.ay = this.spinUp = 0;
  }

  get speed(): number {
    return length(this.vx, this.vy);
  }

  scaleVelocity(factor: number): void {
    this.vx *= factor;
    this.vy *= factor;
  }

  /** Whether any part of another body is inside it. */
  covers(other: Body): boolean {
    return this.distanceTo(other) <= this.radius + other.radius;
  }

  distanceTo(other: Body): number {
    return length(other.x - this.x, other.y - this.y);
  }
}

/** Remembers what something has been touching, so that one contact counts once. */
export class Contacts {
  /** Only the recent ones, which are few. It is made when it is needed, since most shots touch nothing. */
  private touches: { other: Body; tick: number }[] | undefined;

  /** Notes a touch, and says whether it starts a contact. */
  begins(other: Body, tick: number): boolean {
    const touches = (this.touches ??= []);
    let stale: (typeof touches)[number] | undefined;
    for (const touch of touches) {
      const hasEnded = tick - touch.tick > CONTACT_GRACE_TICKS;
      if (touch.other === other) {
        touch.tick = tick;
        return hasEnded;
      }
      if (hasEnded) stale = touch;
    }
    if (stale) {
      stale.other = other;
      stale.tick = tick;
    } else touches.push({ other, tick });
    return true;
  }
}

export function nearestOf(
  balls: readonly Ball[],
  to: Body,
  counts: (ball: Ball) => boolean,
): Ball | undefined {
  let nearest: Ball | undefined;
  let least = Infinity;
  for (const ball of balls) {
    const distance = counts(ball) ? to.distanceTo(ball) : Infinity;
    if (distance >= least) continue;
    nearest = ball;
    least = distance;
  }
  return nearest;
}
