import { z } from 'zod';
import { halfSide, type Polygon } from '../engine/arena.ts';
import type { WorldPlan } from '../engine/world.ts';
import { DEGREE } from '../math/trig.ts';

export const HEPTAGON: Polygon = { sides: 7, radius: 108, spin: 72 * DEGREE };

export const SIDES = { least: 3, most: 12 };
export const FASTEST_DEGREES = 180;
const sidesError = `must be a whole number from ${SIDES.least} to ${SIDES.most}`;
const spinError = `must be from -${FASTEST_DEGREES} to ${FASTEST_DEGREES} degrees a second`;

/** For any mode that can be played in a turning polygon. */
export const polygonOptions = z.object({
  sides: z.int(sidesError).min(SIDES.least, sidesError).max(SIDES.most, sidesError).optional(),
  /** Degrees a second, clockwise. */
  spin: z
    .number(spinError)
    .min(-FASTEST_DEGREES, spinError)
    .max(FASTEST_DEGREES, spinError)
    .optional(),
});
type PolygonOptions = z.output<typeof polygonOptions>;

export const planOf = ({ sides, radius, spin }: Polygon): Pick<WorldPlan, 'arena' | 'spin'> => ({
  arena: { kind: 'arena', sides, radius },
  spin,
});

/** Turns a box into the polygon that the options ask for, if any, with the same area. */
export function reshaped(box: WorldPlan, { sides, spin }: PolygonOptions): WorldPlan {
  if (sides === undefined && spin === undefined) return box;
  sides ??= box.arena.sides;
  const radius = Math.floor((2 * box.arena.radius) / Math.sqrt(sides * halfSide(sides, 1)));
  // Long walls swat balls down and sap them, so they turn no harder than the heptagon's do.
  const ease = halfSide(HEPTAGON.sides, HEPTAGON.radius) / halfSide(sides, radius);
  const usualSpin = HEPTAGON.spin * Math.min(1, ease);
  return {
    ...box,
    ...planOf({ sides, radius, spin: spin === undefined ? usualSpin : spin * DEGREE }),
  };
}
