// A fill is four independent parts. It colours a grid of cells, which the stage and cards both draw.
import { clamp } from '../../shared/math/easing.ts';
import { TAU } from '../../shared/math/trig.ts';
import type { Tint } from '../../shared/track/look.ts';

const wave = (turns: number): number => 0.5 + 0.5 * Math.sin(turns * TAU);

/** Luck in [0, 1) that is the same for the same whole numbers. */
function scatter(x: number, y: number, z = 0): number {
  const mixed = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(z, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0) / 0x1_0000_0000;
}

/** How far along the ramp a cell is, from 0 to 1. Each comes round again when `turn` has grown by 1. */
export const PATTERNS = {
  solid: () => 0.6,
  stripes: (x, y, turn) => wave((x + y) / 8 - turn),
  checks: (x, y, turn) => (Math.floor(x / 3 - 2 * turn) + Math.floor(y / 3)) & 1,
  waves: (x, y, turn) => wave(y / 7 + 0.4 * wave(x / 11 - turn) + turn),
  noise: (x, y, turn) => wave(scatter(x, y) + turn),
  plasma: (x, y, turn) =>
    wave(0.7 * wave(x / 19 + turn) + 0.7 * wave(y / 14 - turn) + (x + y) / 40 + turn),
} satisfies Record<string, (x: number, y: number, turn: number) => number>;

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** How far past one colour of the ramp a cell must be to take the next. */
export const DITHERS = {
  none: () => 0.5,
  ordered: (x, y) => ((BAYER[(y & 3) * 4 + (x & 3)] ?? 0) + 0.5) / BAYER.length,
  noise: (x, y) => scatter(x, y, 1),
} satisfies Record<string, (x: number, y: number) => number>;

/** Each is a box: its side as a share of the cell's, how round its corners are, and its turn. */
export const CELL_SHAPES = {
  squares: { side: 1, corner: 0, angle: 0 },
  dots: { side: 0.85, corner: 0.5, angle: 0 },
  diamonds: { side: Math.SQRT1_2, corner: 0, angle: TAU / 8 },
};

/** `own` is the tint of whatever is filled, and `clear` leaves a cell out. */
export type Shade = Tint | 'own' | 'clear';

export interface Fill {
  pattern: keyof typeof PATTERNS;
  ramp: Shade[];
  dither: keyof typeof DITHERS;
  shape: keyof typeof CELL_SHAPES;
}

/** Read at each drawing, so the workshop edits it in place. */
export const FILLS = {
  uncommon: { pattern: 'stripes', ramp: ['clear', 'own'], dither: 'ordered', shape: 'dots' },
  rare: {
    pattern: 'plasma',
    ramp: ['orange', 'yellow', 'white'],
    dither: 'ordered',
    shape: 'squares',
  },
  status: { pattern: 'noise', ramp: ['clear', 'own', 'own'], dither: 'none', shape: 'diamonds' },
  zone: { pattern: 'waves', ramp: ['clear', 'own'], dither: 'ordered', shape: 'dots' },
  ultimate: {
    pattern: 'plasma',
    ramp: ['orange', 'yellow', 'white'],
    dither: 'noise',
    shape: 'diamonds',
  },
} satisfies Record<string, Fill> as Record<
  'uncommon' | 'rare' | 'status' | 'zone' | 'ultimate',
  Fill
>;
export type FillName = keyof typeof FILLS;

export const FILL_LOOP_SECONDS = 2.4;

/** The tint of the cell in column `x` and row `y`, if it has one. */
export function tintAt(
  fill: Fill,
  own: Tint,
  x: number,
  y: number,
  seconds: number,
): Tint | undefined {
  const { pattern, ramp, dither } = fill;
  const along = PATTERNS[pattern](x, y, seconds / FILL_LOOP_SECONDS) * (ramp.length - 1);
  const shade = ramp[clamp(Math.floor(along + DITHERS[dither](x, y)), 0, ramp.length - 1)];
  return shade === 'clear' ? undefined : shade === 'own' ? own : shade;
}
