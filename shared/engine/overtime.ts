import { toTicks } from '../track/ticks.ts';
import type { Ball } from './ball.ts';
import { drain } from './health.ts';
import type { World } from './world.ts';

export const OVERTIME_SECONDS = 75;
/** A fight that healing has dragged out this far is a draw. */
export const LONGEST_FIGHT_SECONDS = 120;

const PULSE_TICKS = toTicks(0.5);
/** Each pulse takes this much more of a ball's maximum health than the last: all of it in 22 s. */
const DRAIN_GROWTH = 0.001;

export function drainOvertime(world: World): void {
  const ticksOver = world.tick - toTicks(OVERTIME_SECONDS);
  if (ticksOver === 0) world.track?.emit({ kind: 'overtime' });
  wearDown(world, world.balls, ticksOver);
}

/** Drains balls ever faster, once their time is over. */
export function wearDown(world: World, balls: readonly Ball[], ticksOver: number): void {
  if (ticksOver < 0 || ticksOver % PULSE_TICKS !== 0) return;
  const share = (ticksOver / PULSE_TICKS) * DRAIN_GROWTH;
  for (const ball of balls) drain(world, ball, share * ball.stats.now.maxHealth, 'overtime');
}
