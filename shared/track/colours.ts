import type { Tint } from './look.ts';

/** What sides wear, in their order, unless a colour is chosen. They repeat in a larger field. */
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

export const usualColourOf = (side: number) => SIDE_COLOURS[side % SIDE_COLOURS.length] as Tint;

/** Of the usual theme, as 0xRRGGBB. */
export const PALETTE: Record<Tint, number> = {
  white: 0xe7e8e9,
  yellow: 0xfdcd56,
  orange: 0xf49200,
  red: 0xdf2540,
  blue: 0x53afef,
  green: 0x7ab357,
  purple: 0xac90d8,
  brown: 0xc1694f,
};

export const cssColour = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`;
