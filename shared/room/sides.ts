import type { Tint } from '../track/look.ts';

/** In the order of the sides. They repeat in a larger field. */
export const SIDE_COLOURS = [
  'blue',
  'red',
  'green',
  'purple',
  'orange',
  'yellow',
  'brown',
  'white',
] as const satisfies Tint[];
