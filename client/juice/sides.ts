import type { Tint } from '../../shared/track/look.ts';

/** A side's colour, and a shape that says the same to those who cannot tell colours apart. */
export interface SideStyle {
  tint: Tint;
  mark: string;
}

const UNSIDED: SideStyle = { tint: 'white', mark: '⚪' };
const SIDES: readonly SideStyle[] = [
  { tint: 'blue', mark: '🔷' },
  { tint: 'red', mark: '🔺' },
  { tint: 'green', mark: '🟩' },
  { tint: 'purple', mark: '💜' },
  { tint: 'orange', mark: '🟠' },
  { tint: 'yellow', mark: '⭐' },
  { tint: 'brown', mark: '🍁' },
  { tint: 'white', mark: '☁️' },
];

/** Styles repeat in a large field, where faces tell fighters apart. */
export const sideStyle = (side: number): SideStyle => SIDES[side % SIDES.length] ?? UNSIDED;
