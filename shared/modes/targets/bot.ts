import type { Ball } from '../../engine/ball.ts';
import { nearestOf } from '../../engine/body.ts';
import type { World } from '../../engine/world.ts';
import { toTicks } from '../../track/ticks.ts';
import type { Point } from './field.ts';

/** From one click to the next on the same target, and on another. */
const PACE_SECONDS = { again: 0.22, across: 0.5 };
/** The spread of its aim. */
const SHAKE_PX = 7;

/** Plays an empty seat, about as fast and as truly as a fair player does. */
export class Bot {
  private prey: Ball | undefined;
  private clicksAt = 0;

  /** Where it wants the pointer, and whether it clicks there now. */
  step(world: World, pointer: Ball): (Point & { clicks: boolean }) | undefined {
    const { tick, random, balls } = world;
    if (!this.prey?.alive) {
      this.prey = nearestOf(balls, pointer, ({ side }) => side !== pointer.side);
      this.clicksAt = tick + toTicks(PACE_SECONDS.across);
    }
    const { prey } = this;
    if (!prey || tick < this.clicksAt) return prey && { x: prey.x, y: prey.y, clicks: false };
    this.clicksAt = tick + toTicks(PACE_SECONDS.again);
    return { x: random.normal(prey.x, SHAKE_PX), y: random.normal(prey.y, SHAKE_PX), clicks: true };
  }
}
