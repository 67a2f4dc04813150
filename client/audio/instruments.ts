import type { Layer, SoundRecipe } from './recipes.ts';

const voiced = (volume: number, ...layers: Layer[]): SoundRecipe => ({
  volume,
  variants: 1,
  bits: 10,
  divisor: 1,
  layers,
});

/** Each pitched one is written at an A, the music's keynote, and is played faster for other notes. */
export const INSTRUMENTS = {
  // The square's overtones are what a phone's speaker plays of it.
  bass: voiced(
    0.2,
    { wave: 'triangle', hz: 110, seconds: 0.26 },
    { wave: 'square', hz: 110, seconds: 0.18, gain: 0.35 },
  ),
  pluck: voiced(0.09, { wave: 'triangle', hz: 440, seconds: 0.2 }),
  lead: voiced(
    0.13,
    { wave: 'square', hz: 440, seconds: 0.42, attack: 0.01, wobble: 0.004 },
    { wave: 'sine', hz: 880, seconds: 0.5, gain: 0.4 },
  ),
  kick: voiced(0.22, { wave: 'sine', hz: 150, toHz: 45, seconds: 0.13 }),
  snare: voiced(0.11, { wave: 'noise', hz: 2200, toHz: 1400, seconds: 0.12 }),
  hat: voiced(0.045, { wave: 'noise', hz: 7400, seconds: 0.04 }),
};

export type Instrument = keyof typeof INSTRUMENTS;
