import { length } from '../../math/trig.ts';
import type { Point } from '../arena.ts';
import { distanceToBars, encloses, reachOfBars } from '../layout/geometry.ts';
import { isSolid, type PartPlan } from '../layout/plans.ts';

const PITCH_PX = 30;
/** A built-in fighter, and a little air. */
export const FIGHTER_ROOM_PX = 14;

/** From a point to the most that a part ever covers at the start: all that its arms sweep. */
export function gapFrom({ look, x, y }: PartPlan, spot: Point): number {
  if (look.style === 'portal') return length(spot.x - x, spot.y - y) - look.radius;
  if (!isSolid(look)) return Infinity;
  const turns = look.style === 'paddle' || look.style === 'seesaw';
  const distance = turns
    ? length(spot.x - x, spot.y - y) - reachOfBars(look.bars)
    : distanceToBars(look.bars, spot.x - x, spot.y - y);
  return distance - look.radius;
}

/** The places on a grid where a fighter is inside the outline and clear of every part. */
export function startingSpots(
  plans: readonly PartPlan[],
  radius: number,
  outline?: readonly number[],
): Point[] {
  const across = Math.floor((2 * (radius - FIGHTER_ROOM_PX)) / PITCH_PX) + 1;
  const line = Array.from({ length: across }, (_, i) => (i - (across - 1) / 2) * PITCH_PX);
  return line
    .flatMap((y) => line.map((x) => ({ x, y })))
    .filter(({ x, y }) => !outline || encloses(outline, x, y))
    .filter((spot) => plans.every((plan) => gapFrom(plan, spot) >= FIGHTER_ROOM_PX));
}
