import type { Point } from '../engine/arena.ts';
import { distanceToBars } from '../engine/layout/geometry.ts';
import type { PartPlan } from '../engine/layout/plans.ts';

const CELL_PX = 3;
const [OPEN, BLOCKED, REACHED] = [0, 1, 2];

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Whatever moves, opens or breaks lets a ball by in the end. */
const staysPut = ({ written }: PartPlan): boolean =>
  ['wall', 'peg', 'bumper', 'conveyor'].includes(written.kind) &&
  !('slide' in written && written.slide);

/** Where the centre of a ball can be among some parts, and where it can get to, as a grid. */
export class FloorPlan {
  private readonly bounds: Bounds;
  private readonly columns: number;
  private readonly cells: Uint8Array;
  private readonly portals: PartPlan[];

  /** `bounds` are for the ball's centre. */
  constructor(bounds: Bounds, plans: readonly PartPlan[], ballRadius: number) {
    this.bounds = bounds;
    this.columns = Math.floor((bounds.right - bounds.left) / CELL_PX) + 1;
    const rows = Math.floor((bounds.bottom - bounds.top) / CELL_PX) + 1;
    this.cells = new Uint8Array(this.columns * rows);
    this.portals = plans.filter(({ look }) => look.style === 'portal');
    for (const { look, x, y } of plans.filter(staysPut)) {
      for (let i = 0; i < look.bars.length; i += 4) {
        const bar = look.bars.slice(i, i + 4).map((pixels, axis) => pixels + (axis % 2 ? y : x));
        this.block(bar, look.radius + ballRadius);
      }
    }
  }

  isOpen(point: Point): boolean {
    return (this.cells[this.cellAt(point)] ?? BLOCKED) !== BLOCKED;
  }

  /** Marks all that a ball can get to from a point, through portals too. */
  flood(from: Point): void {
    const { cells, columns } = this;
    const waiting = [this.cellAt(from)];
    for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
      if (cells[cell] !== OPEN) continue;
      cells[cell] = REACHED;
      waiting.push(cell - columns, cell + columns);
      if (cell % columns > 0) waiting.push(cell - 1);
      if (cell % columns < columns - 1) waiting.push(cell + 1);
    }
    for (const [i, { x, y, look }] of this.portals.entries()) {
      const half = look.radius / 2;
      const mouth = [-half, 0, half].flatMap((dx) => [-half, 0, half].map((dy) => [dx, dy]));
      if (
        !mouth.some(([dx = 0, dy = 0]) => cells[this.cellAt({ x: x + dx, y: y + dy })] === REACHED)
      )
        continue;
      this.portals.splice(i, 1);
      return this.flood({ x: x + (look.bars[2] ?? 0), y: y + (look.bars[3] ?? 0) });
    }
  }

  /** The lowest point that has been reached. */
  get deepest(): Point {
    return this.pointAt(this.cells.lastIndexOf(REACHED));
  }

  /** The open points that have not been. */
  unreached(): Point[] {
    return [...this.cells.keys()]
      .filter((cell) => this.cells[cell] === OPEN)
      .map((cell) => this.pointAt(cell));
  }

  /** Takes a row at a time, and only the columns that the bar passes in it. */
  private block(bar: number[], radius: number): void {
    const { left, top, right, bottom } = this.bounds;
    const [fromX = 0, fromY = 0, toX = 0, toY = 0] = bar;
    const xAt = (y: number) =>
      fromX + (toX - fromX) * Math.max(0, Math.min(1, (y - fromY) / (toY - fromY || 1e-9)));
    const lineAfter = (at: number, first: number) =>
      first + Math.max(0, Math.ceil((at - first) / CELL_PX)) * CELL_PX;
    const lastY = Math.min(bottom, Math.max(fromY, toY) + radius);
    for (let y = lineAfter(Math.min(fromY, toY) - radius, top); y <= lastY; y += CELL_PX) {
      const ends = [xAt(y - radius), xAt(y + radius)];
      const lastX = Math.min(right, Math.max(...ends) + radius);
      for (let x = lineAfter(Math.min(...ends) - radius, left); x <= lastX; x += CELL_PX) {
        const cell = this.cellAt({ x, y });
        if (this.cells[cell] === OPEN && distanceToBars(bar, x, y) < radius)
          this.cells[cell] = BLOCKED;
      }
    }
  }

  private cellAt({ x, y }: Point): number {
    const column = Math.round((x - this.bounds.left) / CELL_PX);
    if (column < 0 || column >= this.columns) return -1;
    return Math.round((y - this.bounds.top) / CELL_PX) * this.columns + column;
  }

  private pointAt(cell: number): Point {
    const { bounds, columns } = this;
    return {
      x: bounds.left + (cell % columns) * CELL_PX,
      y: bounds.top + Math.floor(cell / columns) * CELL_PX,
    };
  }
}
