import { SIDE_COLOURS } from '../../shared/room/sides.ts';
import type { Tint } from '../../shared/track/look.ts';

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

/** Styles repeat in a large field, where faces tell fighters apart. */
export const sideStyle = (side: number): SideStyle => SIDES[side % SIDES.length] ?? UNSIDED;
