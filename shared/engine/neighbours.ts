import type { Ball } from './ball.ts';
import { crossWeapons } from './melee.ts';
import { BUILT_IN_STATS } from './stats.ts';
import type { World } from './world.ts';

/** Covers what two balls can move towards each other in a step, at the usual cap on their pace. */
const STRIDE_PX = 12;
const STRIDE_PER_PACE_PX = STRIDE_PX / BUILT_IN_STATS.pace.high;

/** The balls from left to right, so that finding the ones near a spot skips all the others. */
export class Neighbours {
  private readonly sorted: Ball[] = [];
  /** The largest extent of any ball. */
  private widest = 0;
  private stride = STRIDE_PX;

  add(ball: Ball): void {
    this.sorted.push(ball);
  }

  remove(ball: Ball): void {
    this.sorted.splice(this.sorted.indexOf(ball), 1);
  }

  /** Marks the balls that overlap, and crosses the weapons of enemies within reach. */
  meet(world: World): void {
    this.sort();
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

  /** Fills `found` with the balls that might reach within `range` of a spot, and counts them. */
  near(x: number, y: number, range: number, found: Ball[]): number {
    const { sorted } = this;
    const span = range + this.widest + this.stride;
    let low = 0;
    for (let high = sorted.length; low < high;) {
      const middle = (low + high) >> 1;
      if ((sorted[middle] as Ball).x < x - span) low = middle + 1;
      else high = middle;
    }
    let count = 0;
    for (let i = low; i < sorted.length; i++) {
      const ball = sorted[i] as Ball;
      if (ball.x > x + span) break;
      if (Math.abs(ball.y - y) <= span) found[count++] = ball;
    }
    return count;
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
