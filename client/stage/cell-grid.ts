/** A rectangle of cells. */
export interface Block {
  column: number;
  row: number;
  columns: number;
  rows: number;
}

/** Hands out rectangles of a grid that is of fixed width and can grow downwards. */
export class CellGrid {
  readonly columns: number;
  private taken: Uint8Array;

  constructor(columns: number, rows: number) {
    this.columns = columns;
    this.taken = new Uint8Array(columns * rows);
  }

  get rows(): number {
    return this.taken.length / this.columns;
  }

  /** The first free rectangle of this size, if there is one. */
  take(columns: number, rows: number): Block | undefined {
    for (let row = 0; row + rows <= this.rows; row++) {
      for (let column = 0; column + columns <= this.columns; column++) {
        if (!this.isFree(column, row, columns, rows)) continue;
        const block = { column, row, columns, rows };
        this.mark(block, 1);
        return block;
      }
    }
    return undefined;
  }

  release(block: Block): void {
    this.mark(block, 0);
  }

  growTo(rows: number): void {
    const taken = new Uint8Array(this.columns * rows);
    taken.set(this.taken);
    this.taken = taken;
  }

  private isFree(left: number, top: number, columns: number, rows: number): boolean {
    for (let row = top; row < top + rows; row++) {
      for (let column = left; column < left + columns; column++)
        if (this.taken[row * this.columns + column]) return false;
    }
    return true;
  }

  private mark({ column, row, columns, rows }: Block, value: number): void {
    for (let down = 0; down < rows; down++) {
      const start = (row + down) * this.columns + column;
      this.taken.fill(value, start, start + columns);
    }
  }
}
