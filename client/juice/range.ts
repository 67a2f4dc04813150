import { lerp } from '../../shared/math/easing.ts';

/** A number, or the bounds of a random one. */
export type Range = number | [low: number, high: number];

export const roll = (range: Range): number =>
  typeof range === 'number' ? range : lerp(range[0], range[1], Math.random());

/** Anywhere from `-extent` to `extent`. */
export const around = (extent: number): number => (Math.random() * 2 - 1) * extent;
