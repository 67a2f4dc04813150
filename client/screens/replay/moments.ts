import { clock } from '../../widgets/numbers.ts';

/** Links and the seek bar count hundredths of a second, which tells any two frames apart. */
export const MOMENT_SECONDS = 0.01;

export const toMoment = (seconds: number): number => Math.round(seconds * 100) / 100;

export const momentText = (seconds: number): string =>
  `${clock(toMoment(seconds))}${toMoment(seconds).toFixed(2).slice(-3)}`;

/** The address's `?t=`, or else the start. */
export const momentInAddress = (): number =>
  Number.parseFloat(new URL(location.href).searchParams.get('t') ?? '') || 0;
