import { length } from '../math/trig.ts';
import { TICK_SECONDS } from '../track/ticks.ts';
import type { Ball } from './ball.ts';
import { crossWeapons } from './melee.ts';
import type { Shot } from './shot.ts';
import { BUILT_IN_STATS } from './stats.ts';
import type { World } from './world.ts';
import type { Zone } from './zone.ts';

/** Covers what two balls can move towards each other in a step, at the usual cap on their pace. */
const STRIDE_PX = 12;
const STRIDE_PER_PACE_PX = STRIDE_PX / BUILT_IN_STATS.pace.high;
/** How many numbers each ball has in `spots`. */
const SPOT = 4;

/** The balls from left to right, so that pairing up the ones that are close skips all the others. */
export class Neighbours {
  private readonly sorted: Ball[] = [];
  /** The largest extent of any ball. */
  private widest = 0;
  private stride = STRIDE_PX;
  /** For each ball in that order: x, y, its radius, and how far from its centre it can have touched anything in this step. */
  private spots = new Float64Array(0);
  private charted = false;

  add(ball: Ball): void {
    this.sorted.push(ball);
  }

  remove(ball: Ball): void {
    this.sorted.splice(this.sorted.indexOf(ball), 1);
  }

  /** Marks the balls that overlap, and crosses the weapons of enemies within reach. */
  meet(world: World): void {
    this.sort();
    this.charted = false;
    const { sorted, widest } = this;
    for (let i = 0; i < sorted.length; i++) {
      const a = sorted[i] as Ball;
      const span = a.extent + this.stride;
      for (let j = i + 1; j < sorted.length; j++) {
        const b = sorted[j] as Ball;
        const dx = b.x - a.x;
        if (dx > span + widest) break;
        const dy = b.y - a.y;
        const squared = dx * dx + dy * dy;
        const range = span + b.extent;
        if (squared > range * range) continue;
        const touch = a.radius + b.radius;
        if (squared <= touch * touch) a.crowded = b.crowded = true;
        if (a.side !== b.side && world.fighting) crossWeapons(world, a, b);
      }
    }
  }

  /** Call it when a ball has been moved since `meet`. */
  noteMove(): void {
    this.charted = false;
  }

  /** Fills `found` with the balls that a shot might have met in this step, from left to right, and counts them. */
  near(shot: Shot, found: Ball[]): number {
    if (!this.charted) this.chart();
    const { sorted, spots } = this;
    const { x, y } = shot;
    const range = shot.radius + shot.speed * TICK_SECONDS;
    const span = range + this.widest + this.stride;
    let count = 0;
    for (let i = 0; i < sorted.length; i++) {
      const ballX = spots[SPOT * i] as number;
      const dy = (spots[SPOT * i + 1] as number) - y;
      const reach = range + (spots[SPOT * i + 3] as number);
      if ((ballX - x) * (ballX - x) + dy * dy > reach * reach) continue;
      if (ballX >= x - span && ballX <= x + span && Math.abs(dy) <= span)
        found[count++] = sorted[i] as Ball;
    }
    return count;
  }

  /** Fills `found` with the balls that might overlap a zone, in the order of their ids, and counts them. */
  along(zone: Zone, found: Ball[]): number {
    if (!this.charted) this.chart();
    const { sorted, spots } = this;
    const { dx, dy } = zone;
    const span = length(dx, dy);
    const alongX = span > 0 ? dx / span : 1;
    const alongY = span > 0 ? dy / span : 0;
    const middleX = zone.x + dx / 2;
    const middleY = zone.y + dy / 2;
    const range = zone.radius + 1;
    let count = 0;
    for (let i = 0; i < sorted.length; i++) {
      const x = (spots[SPOT * i] as number) - middleX;
      const y = (spots[SPOT * i + 1] as number) - middleY;
      const beyond = Math.abs(x * alongX + y * alongY) - span / 2;
      const aside = Math.abs(y * alongX - x * alongY);
      if (Math.max(beyond, aside) > range + (spots[SPOT * i + 2] as number)) continue;
      const ball = sorted[i] as Ball;
      let j = count++;
      for (; j > 0 && (found[j - 1] as Ball).id > ball.id; j--) found[j] = found[j - 1] as Ball;
      found[j] = ball;
    }
    return count;
  }

  private chart(): void {
    this.charted = true;
    const { sorted } = this;
    if (this.spots.length < SPOT * sorted.length)
      this.spots = new Float64Array(2 * SPOT * sorted.length);
    const { spots } = this;
    for (let i = 0; i < sorted.length; i++) {
      const { x, y, vx, vy, radius, stats } = sorted[i] as Ball;
      spots[SPOT * i] = x;
      spots[SPOT * i + 1] = y;
      spots[SPOT * i + 2] = radius;
      spots[SPOT * i + 3] =
        radius + stats.now.reach + (Math.abs(vx) + Math.abs(vy)) * TICK_SECONDS + 1;
    }
  }

  /** An insertion sort: the order barely changes from one step to the next. */
  private sort(): void {
    const { sorted } = this;
    this.widest = 0;
    this.stride = STRIDE_PX;
    for (let i = 0; i < sorted.length; i++) {
      const ball = sorted[i] as Ball;
      ball.crowded = false;
      this.widest = Math.max(this.widest, ball.extent);
      this.stride = Math.max(this.stride, ball.fitted.pace * STRIDE_PER_PACE_PX);
      let j = i;
      for (; j > 0 && (sorted[j - 1] as Ball).x > ball.x; j--) sorted[j] = sorted[j - 1] as Ball;
      sorted[j] = ball;
    }
  }
}
