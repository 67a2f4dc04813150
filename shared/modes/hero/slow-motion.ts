import type { Ball } from '../../engine/ball.ts';
import type { Shot } from '../../engine/shot.ts';
import type { Modifier } from '../../engine/stats.ts';
import type { World } from '../../engine/world.ts';
import { toTicks } from '../../track/ticks.ts';
import { SLOW_RATE } from '../../track/warp.ts';

const SLOWED: Modifier[] = ['pace', 'haste'].map((stat) => ({ stat, add: 0, times: SLOW_RATE }));

/**
 * Slows all but the heroes for a moment. A steered match is shown as it is played, so this cannot be
 * left to the page as it is in a fight.
 */
export class SlowMotion {
  private readonly world: World;
  private slowed: { balls: Ball[]; shots: readonly Shot[]; until: number } | undefined;

  constructor(world: World) {
    this.world = world;
  }

  start(seconds: number): void {
    const { balls, shots, tick } = this.world;
    if (this.slowed) return;
    const slowed = {
      balls: balls.filter(({ driven }) => !driven),
      shots,
      until: tick + toTicks(seconds),
    };
    this.slowed = slowed;
    for (const shot of shots) shot.scaleVelocity(SLOW_RATE);
    for (const ball of slowed.balls) {
      for (const modifier of SLOWED) ball.stats.attach(modifier);
      ball.fitToStats();
    }
  }

  step(): void {
    const { slowed } = this;
    if (!slowed || this.world.tick < slowed.until) return;
    this.slowed = undefined;
    for (const shot of slowed.shots) shot.scaleVelocity(1 / SLOW_RATE);
    for (const ball of slowed.balls) {
      for (const modifier of SLOWED) ball.stats.detach(modifier);
      ball.fitToStats();
    }
  }
}
