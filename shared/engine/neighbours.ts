import { length } from '../math/trig.ts';
import { TICK_SECONDS } from '../track/ticks.ts';
import type { Ball } from './ball.ts';
import { Circles, firstIn } from './circles.ts';
import { crossWeapons } from './melee.ts';
import type { Shot } from './shot.ts';
import { BUILT_IN_STATS } from './stats.ts';
import { aimOf, ROUNDING_PX } from './sweep.ts';
import type { World } from './world.ts';
import type { Zone } from './zone.ts';

/** Covers what two balls can move towards each other in a step, at the usual cap on their pace. */
const STRIDE_PX = 12;
const STRIDE_PER_PACE_PX = STRIDE_PX / BUILT_IN_STATS.pace.high;
/** Among so few, it costs more to work out where each weapon points than it saves. */
const FEW_BALLS = 4;

/** The balls from left to right, so that pairing up the ones that are close skips all the others. */
export class Neighbours {
  private readonly sorted: Ball[] = [];
  /** The largest extent of any ball. */
  private widest = NaN;
  private stride = NaN;
  /** In that order: each ball, and a circle round all that it and its weapons swept in this step. */
  private readonly bodies = new Circles();
  private readonly sweeps = new Circles();

  add(ball: Ball): void {
    this.sorted.push(ball);
  }

  remove(ball: Ball): void {
    this.sorted.splice(this.sorted.indexOf(ball), 1);
  }

  /** Marks the balls that overlap, and crosses the weapons of enemies within reach. */
  meet(world: World): void {
    this.sort();
    const { sorted, stride, bodies, sweeps } = this;
    bodies.reset(sorted.length, world.arena.radius);
    sweeps.reset(sorted.length, world.arena.radius);
    for (let i = 0; i < sorted.length; i++) this.measure(i);
    for (let i = 0; i < sorted.length; i++) {
      const a = sorted[i] as Ball;
      const span = a.extent + stride;
      for (let j = sweeps.nextToMeet(i, i); j >= 0; j = sweeps.nextToMeet(i, j)) {
        const b = sorted[j] as Ball;
        const dx = b.x - a.x;
        const dy = b.y - a.y;
        const squared = dx * dx + dy * dy;
        const range = span + b.extent;
        if (squared > range * range) continue;
        const touch = a.radius + b.radius;
        if (squared <= touch * touch) a.crowded = b.crowded = true;
        if (a.side === b.side || !world.fighting || !crossWeapons(world, a, b)) continue;
        // The parry has changed how both move, and so what they count as having swept.
        this.measure(i);
        this.measure(j);
      }
    }
  }

  /** Call it when a ball has been moved since `meet`. */
  noteMove(ball: Ball): void {
    this.measure(this.sorted.indexOf(ball));
  }

  /** Fills `found` with the balls that a shot might have met in this step, from left to right, and counts them. */
  near(shot: Shot, found: Ball[]): number {
    const { sorted, sweeps, bodies } = this;
    const { x, y } = shot;
    const range = shot.radius + shot.speed * TICK_SECONDS;
    const span = range + this.widest + this.stride;
    let count = 0;
    sweeps.pick(x, y, range, range);
    for (let word = 0; word < sweeps.words; word++) {
      for (let bits = sweeps.word(word); bits !== 0; bits &= bits - 1) {
        const i = firstIn(word, bits);
        if (!sweeps.meets(i, x, y, range)) continue;
        if (bodies.x(i) >= x - span && bodies.x(i) <= x + span && Math.abs(bodies.y(i) - y) <= span)
          found[count++] = sorted[i] as Ball;
      }
    }
    return count;
  }

  /** Fills `found` with the balls that might overlap a zone, in the order of their ids, and counts them. */
  along(zone: Zone, found: Ball[]): number {
    const { sorted, bodies } = this;
    const { dx, dy } = zone;
    const span = length(dx, dy);
    const alongX = span > 0 ? dx / span : 1;
    const alongY = span > 0 ? dy / span : 0;
    const middleX = zone.x + dx / 2;
    const middleY = zone.y + dy / 2;
    const range = zone.radius + ROUNDING_PX;
    let count = 0;
    bodies.pick(middleX, middleY, Math.abs(dx) / 2 + range, Math.abs(dy) / 2 + range);
    for (let word = 0; word < bodies.words; word++) {
      for (let bits = bodies.word(word); bits !== 0; bits &= bits - 1) {
        const i = firstIn(word, bits);
        const x = bodies.x(i) - middleX;
        const y = bodies.y(i) - middleY;
        const beyond = Math.abs(x * alongX + y * alongY) - span / 2;
        const aside = Math.abs(y * alongX - x * alongY);
        if (Math.max(beyond, aside) > range + bodies.radius(i)) continue;
        const ball = sorted[i] as Ball;
        let j = count++;
        for (; j > 0 && (found[j - 1] as Ball).id > ball.id; j--) found[j] = found[j - 1] as Ball;
        found[j] = ball;
      }
    }
    return count;
  }

  private measure(i: number): void {
    const ball = this.sorted[i] as Ball;
    const { x, y, radius } = ball;
    const { reach, width } = ball.stats.now;
    const swept =
      radius + width / 2 + (Math.abs(ball.vx) + Math.abs(ball.vy)) * TICK_SECONDS + ROUNDING_PX;
    this.bodies.set(i, x, y, radius);
    if (ball.arms > 1 || this.sorted.length <= FEW_BALLS) {
      this.sweeps.set(i, x, y, swept + reach);
      return;
    }
    const { cos, sin } = aimOf(ball);
    const half = reach / 2;
    const turned = Math.abs(ball.spin) * TICK_SECONDS * half;
    this.sweeps.set(i, x + cos * half, y + sin * half, swept + half + turned);
  }

  /** An insertion sort: the order barely changes from one step to the next. */
  private sort(): void {
    const { sorted } = this;
    let widest = 0;
    let stride = STRIDE_PX;
    for (let i = 0; i < sorted.length; i++) {
      const ball = sorted[i] as Ball;
      ball.crowded = false;
      widest = Math.max(widest, ball.extent);
      stride = Math.max(stride, ball.fitted.pace * STRIDE_PER_PACE_PX);
      let j = i;
      for (; j > 0 && (sorted[j - 1] as Ball).x > ball.x; j--) sorted[j] = sorted[j - 1] as Ball;
      if (j < i) sorted[j] = ball;
    }
    this.widest = widest;
    this.stride = stride;
  }
}
