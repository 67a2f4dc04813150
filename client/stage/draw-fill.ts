import type { Tint } from '../../shared/track/look.ts';
import { CELL_SHAPES, type FillName, FILLS, tintAt } from '../juice/fills.ts';
import type { Easel } from './easel.ts';

/** Cells are this wide at least, and grow so that no disc is more than so many across. */
const CELLS = { leastPx: 3.5, mostAcross: 20 };
/** A fill is only a flourish, so a frame that has this many shapes on the ground goes without more. */
const MOST_STAINS = 1200;

/** Fills a disc on the ground, outside `hole` if that is given. */
export function fillDisc(
  { layers: { stains }, theme, juice }: Easel,
  name: FillName,
  own: Tint,
  disc: { x: number; y: number; radius: number; hole?: number },
  alpha: number,
): void {
  if (stains.quads.count > MOST_STAINS) return;
  const fill = FILLS[name];
  const { x, y, radius, hole = 0 } = disc;
  const cell = Math.max(CELLS.leastPx, (2 * radius) / CELLS.mostAcross);
  const { side, corner, angle } = CELL_SHAPES[fill.shape];
  const style = { corner: corner * cell, angle, alpha };
  const seconds = juice.reducedMotion ? 0 : juice.now;
  const reach = Math.floor(radius / cell);
  for (let row = -reach; row <= reach; row++) {
    for (let column = -reach; column <= reach; column++) {
      const out = Math.hypot(column, row) * cell;
      if (out < hole || out > radius - cell / 2) continue;
      const tint = tintAt(fill, own, column, row, seconds);
      if (tint)
        stains.box(
          x + column * cell,
          y + row * cell,
          side * cell,
          side * cell,
          theme.palette[tint],
          style,
        );
    }
  }
}
