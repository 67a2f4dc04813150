import { clamp } from '../math/easing.ts';
import { TAU } from '../math/trig.ts';
import { TICK_SECONDS } from '../track/ticks.ts';
import type { Ball } from './ball.ts';

const EASES_AFTER_SECONDS = { above: 0.5, below: 0.25 };
/** Radians a second, each second. A steady rate costs the track one segment. */
const EASING_RATE = 40;
const ON_BASE = 1e-6;

/** Radians a second. */
function baseSpin({ stats }: Ball): number {
  const { spin, maxSpin, haste } = stats.now;
  return Math.min(spin, maxSpin) * haste * TAU;
}

/** Sets a ball turning, at `factor` times its base if its stats allow that. */
export function kickSpin(ball: Ball, direction: number, factor: number): void {
  const { maxSpin, haste } = ball.stats.now;
  ball.spinDirection = direction;
  ball.spin = direction * Math.min(baseSpin(ball) * factor, maxSpin * haste * TAU);
  ball.spinStrayed = 0;
}

/** Brings an armed ball's spin back to its base, once it has been away for a moment. */
export function easeSpin(ball: Ball): void {
  const excess = ball.spin * ball.spinDirection - baseSpin(ball);
  ball.spinUp = 0;
  if (Math.abs(excess) < ON_BASE) {
    ball.spinStrayed = 0;
    return;
  }
  ball.spinStrayed += TICK_SECONDS;
  const patience = excess > 0 ? EASES_AFTER_SECONDS.above : EASES_AFTER_SECONDS.below;
  if (ball.spinStrayed < patience && ball.stats.now.haste > 0) return;
  ball.spinUp = ball.spinDirection * clamp(-excess / TICK_SECONDS, -EASING_RATE, EASING_RATE);
}
