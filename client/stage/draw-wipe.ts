import type { Wipe } from '../juice/wipe.ts';
import type { Easel } from './easel.ts';

export function drawWipe({ layers, theme, view }: Easel, { from, covered, opened }: Wipe): void {
  const toCorner = Math.hypot(view.width, view.height) / 2 / view.fixedZoom + layers.wipe.margin;
  const { yellow } = theme.palette;
  if (covered === 1) {
    const hole = toCorner * opened;
    return layers.wipe.disc(0, 0, toCorner, yellow, {
      rim: hole > 0 ? toCorner - hole : undefined,
    });
  }
  const x = ((from.x - view.x) * view.zoom) / view.fixedZoom;
  const y = ((from.y - view.y) * view.zoom) / view.fixedZoom;
  layers.wipe.disc(x, y, (toCorner + Math.hypot(x, y)) * covered, yellow);
}
