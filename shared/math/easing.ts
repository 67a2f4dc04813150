import { sin } from './trig.ts';

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

export const lerp = (from: number, to: number, t: number): number => from + (to - from) * t;

/** How far `value` has come from `from` to `to`, held within 0 to 1. */
export const progress = (value: number, from: number, to: number): number =>
  clamp((value - from) / (to - from), 0, 1);

export const quadIn = (t: number): number => t * t;
export const quadOut = (t: number): number => 1 - quadIn(1 - t);
export const cubicIn = (t: number): number => t * t * t;
export const cubicOut = (t: number): number => 1 - cubicIn(1 - t);
export const cubicInOut = (t: number): number =>
  t < 0.5 ? 4 * cubicIn(t) : 1 - 4 * cubicIn(1 - t);
export const sineOut = (t: number): number => sin((t * Math.PI) / 2);
export const circIn = (t: number): number => 1 - Math.sqrt(1 - t * t);
