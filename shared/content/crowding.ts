// What a layout costs to check and to play grows with how many of its bars lie in one place.
import { reachOfBars } from '../engine/layout/geometry.ts';
import type { PartPlan } from '../engine/layout/plans.ts';
import type { Bounds } from './floor-plan.ts';

const SQUARE_PX = 40;
const MOST_IN_A_SQUARE = 20;
/** How far a part may stick out of its arena or course. */
const OVERHANG_PX = 400;

/** A box round each of a part's bars, wherever that can turn or slide to. */
function boxesOf({ written, look, x, y, way }: PartPlan): Bounds[] {
  const turns = written.kind === 'paddle' || written.kind === 'seesaw';
  const [dx = 0, dy = 0] = ('slide' in written && written.slide?.by) || [];
  const [width = 2 * look.radius, height = width] = look.size ?? [];
  return Array.from({ length: look.bars.length / 4 }, (_, i) => {
    const bar = look.bars.slice(4 * i, 4 * i + 4);
    const reach = reachOfBars(bar);
    const [fromX = 0, fromY = 0, toX = 0, toY = 0] = turns ? [-reach, -reach, reach, reach] : bar;
    return {
      left: x + Math.min(fromX, toX) + Math.min(0, dx * way) - width / 2,
      right: x + Math.max(fromX, toX) + Math.max(0, dx * way) + width / 2,
      top: y + Math.min(fromY, toY) + Math.min(0, dy) - height / 2,
      bottom: y + Math.max(fromY, toY) + Math.max(0, dy) + height / 2,
    };
  });
}

/** The first part that lies far outside `within`, or where there are too many already, and which. */
export function crowdingIn(plans: readonly PartPlan[], within: Bounds) {
  const counts = new Map<string, number>();
  const square = (pixels: number) => Math.floor(pixels / SQUARE_PX);
  for (const plan of plans) {
    for (const { left, right, top, bottom } of boxesOf(plan)) {
      const overhang = Math.max(
        within.left - left,
        right - within.right,
        within.top - top,
        bottom - within.bottom,
      );
      if (overhang > OVERHANG_PX)
        return { plan, message: `reaches more than ${OVERHANG_PX} pixels outside` };
      for (let row = square(top); row <= square(bottom); row++) {
        for (let column = square(left); column <= square(right); column++) {
          const count = (counts.get(`${column} ${row}`) ?? 0) + 1;
          counts.set(`${column} ${row}`, count);
          if (count <= MOST_IN_A_SQUARE) continue;
          const message = `makes more than ${MOST_IN_A_SQUARE} bars and posts in one square of ${SQUARE_PX} pixels; spread the parts out`;
          return { plan, message };
        }
      }
    }
  }
  return undefined;
}
