import type { Point } from '../arena.ts';

const CELLS_ACROSS = 40;

/** Remembers how far from something each cell of a square is, so that most steps need not measure it. */
export class DistanceMap {
  private readonly half: number;
  private readonly cellPx: number;
  private readonly measure: (point: Point) => number;
  /** NaN until a cell is first asked for. */
  private readonly cells = new Float64Array(CELLS_ACROSS * CELLS_ACROSS).fill(NaN);

  /** The square reaches `half` from the origin. `measure` may change by no more than its point moves. */
  constructor(half: number, measure: (point: Point) => number) {
    this.half = half;
    this.cellPx = (2 * half) / CELLS_ACROSS;
    this.measure = measure;
  }

  /** Says true only if the distance at this point is surely more than `margin`. */
  exceeds({ x, y }: Point, margin: number): boolean {
    const { half, cellPx, cells } = this;
    if (!(Math.abs(x) < half && Math.abs(y) < half)) return false;
    const column = Math.min(CELLS_ACROSS - 1, Math.floor((x + half) / cellPx));
    const row = Math.min(CELLS_ACROSS - 1, Math.floor((y + half) / cellPx));
    const cell = row * CELLS_ACROSS + column;
    if (Number.isNaN(cells[cell])) cells[cell] = this.leastIn(column, row);
    return (cells[cell] as number) > margin;
  }

  private leastIn(column: number, row: number): number {
    const { half, cellPx } = this;
    const centre = { x: (column + 0.5) * cellPx - half, y: (row + 0.5) * cellPx - half };
    // A little more than half of its diagonal.
    return this.measure(centre) - 0.71 * cellPx;
  }
}
