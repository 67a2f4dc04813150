import { clamp } from '../../math/easing.ts';
import { length } from '../../math/trig.ts';

/** The spot that the last call of `distanceToBars` found. */
export const foot = { x: 0, y: 0 };

/** From a point to the nearest of some bars, each of which is x and y of one end, then of the other. */
export function distanceToBars(bars: readonly number[], x: number, y: number): number {
  let least = Infinity;
  for (let i = 0; i < bars.length; i += 4) {
    const fromX = bars[i] as number;
    const fromY = bars[i + 1] as number;
    const dx = (bars[i + 2] as number) - fromX;
    const dy = (bars[i + 3] as number) - fromY;
    const along = clamp(((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy || 1), 0, 1);
    const offX = fromX + dx * along - x;
    const offY = fromY + dy * along - y;
    const squared = offX * offX + offY * offY;
    if (squared >= least) continue;
    least = squared;
    foot.x = x + offX;
    foot.y = y + offY;
  }
  return Math.sqrt(least);
}

/** Whether a point is inside bars that make a closed loop. */
export function encloses(bars: readonly number[], x: number, y: number): boolean {
  let inside = false;
  for (let i = 0; i < bars.length; i += 4) {
    const fromY = bars[i + 1] as number;
    const toY = bars[i + 3] as number;
    if (fromY > y === toY > y) continue;
    const fromX = bars[i] as number;
    if (x < fromX + (((bars[i + 2] as number) - fromX) * (y - fromY)) / (toY - fromY))
      inside = !inside;
  }
  return inside;
}

/** How many times (dx, dy) a ray goes before it meets one of the bars. */
export function rayToBars(
  bars: readonly number[],
  { x, y }: { x: number; y: number },
  dx: number,
  dy: number,
): number {
  let nearest = Infinity;
  for (let i = 0; i < bars.length; i += 4) {
    const [fromX = 0, fromY = 0, toX = 0, toY = 0] = bars.slice(i, i + 4);
    const crossing = dx * (toY - fromY) - dy * (toX - fromX);
    const ahead = ((fromX - x) * (toY - fromY) - (fromY - y) * (toX - fromX)) / crossing;
    const along = ((fromX - x) * dy - (fromY - y) * dx) / crossing;
    if (ahead >= 0 && along >= 0 && along <= 1) nearest = Math.min(nearest, ahead);
  }
  return nearest;
}

/** The closed loop through some corners. */
export const loopThrough = (corners: readonly number[][], scale = 1): number[] =>
  corners
    .flatMap((corner, i) => [...corner, ...(corners[(i + 1) % corners.length] ?? [])])
    .map((pixels) => pixels * scale);

/** From the origin to the furthest end of any bar. */
export function reachOfBars(bars: readonly number[]): number {
  let furthest = 0;
  for (let i = 0; i < bars.length; i += 2)
    furthest = Math.max(furthest, length(bars[i] ?? 0, bars[i + 1] ?? 0));
  return furthest;
}
