import { length } from '../math/trig.ts';
import type { World } from './world.ts';

/** A pull holds between these, so that each is one segment on the track. */
const PULLS_EVERY_TICKS = 12;
/** Of one well, and of any number together: pixels a second, each second. */
export const STRONGEST_PULL = 5000;

/** Works out how hard every ball is drawn by the zones that it is in: its enemies', and the arena's. */
export function pullTowardsWells({ tick, balls, zones, furnishing }: World): void {
  if (tick % PULLS_EVERY_TICKS !== 0) return;
  for (const ball of balls) ball.pullX = ball.pullY = 0;
  if (furnishing) for (const ball of balls) furnishing.blow(ball);
  for (const zone of zones) {
    if (zone.pull === 0) continue;
    for (const ball of balls) {
      if (ball.side === zone.side || !zone.covers(ball)) continue;
      const { pace } = ball.stats.now;
      const strength = (zone.pull * pace * pace) / Math.max(zone.distanceTo(ball), ball.radius);
      ball.pullX += (zone.x - ball.x) * strength;
      ball.pullY += (zone.y - ball.y) * strength;
      const excess = length(ball.pullX, ball.pullY) / (STRONGEST_PULL * pace * pace);
      if (excess > 1) [ball.pullX, ball.pullY] = [ball.pullX / excess, ball.pullY / excess];
      if (ball.dashUntil === 0) ball.capSpeed();
    }
  }
}
