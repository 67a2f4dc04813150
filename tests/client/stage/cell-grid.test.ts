import { expect, test } from 'vitest';
import { type Block, CellGrid } from '../../../client/stage/cell-grid.ts';
import { Random } from '../../../shared/math/random.ts';

const cellsOf = ({ column, row, columns, rows }: Block) =>
  Array.from({ length: columns * rows }, (_, i) => [
    column + (i % columns),
    row + Math.floor(i / columns),
  ]);

test('blocks never overlap or leave the grid, as they come and go and it grows', () => {
  const random = new Random('grid');
  const grid = new CellGrid(16, 4);
  const held: Block[] = [];
  for (let i = 0; i < 200; i++) {
    if (i % 3 === 2) grid.release(held.shift()!);
    const size = () => Math.floor(random.between(1, 5));
    const [columns, rows] = [size(), size()];
    let block = grid.take(columns, rows);
    if (!block) grid.growTo(grid.rows + 4);
    held.push((block ??= grid.take(columns, rows)!));
  }
  const cells = held.flatMap(cellsOf);
  expect(new Set(cells.map(String)).size).toBe(cells.length);
  expect(cells.filter(([column, row]) => column! >= 16 || row! >= grid.rows)).toEqual([]);
  expect(cells.length / (16 * grid.rows), 'released cells are used again').toBeGreaterThan(0.75);
});
