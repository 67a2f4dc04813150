import { SIDE_COLOURS } from '../../shared/track/colours.ts';
import { type Tint } from '../../shared/track/look.ts';

/** A side's colour, and a shape that says the same to those who cannot tell colours apart. */
export interface SideStyle {
  tint: Tint;
  mark: string;
}

const UNSIDED: SideStyle = { tint: 'white', mark: '⚪' };
const MARKS = ['🔷', '🔺', '🟩', '💜', '🟠', '⭐', '🍁', '☁️'];
const SIDES: readonly SideStyle[] = SIDE_COLOURS.map((tint, side) => ({
  tint,
  mark: MARKS[side] ?? '',
}));

/** Styles repeat in a large field, where faces tell fighters apart. `colour` is one that was chosen. */
export const sideStyle = (side: number, colour?: Tint): SideStyle =>
  SIDES.find(({ tint }) => tint === colour) ?? SIDES[side % SIDES.length] ?? UNSIDED;
