import recipes from '../../assets/sounds.json' with { type: 'json' };

export const WAVES = ['sine', 'triangle', 'square', 'saw', 'noise'] as const;
export type Wave = (typeof WAVES)[number];

/** One tone, or one band of noise, that swells and dies away. */
export interface Layer {
  wave: Wave;
  hz: number;
  /** Where its pitch has slid to by its end. */
  toHz?: number;
  seconds: number;
  /** Against the sound's other layers. */
  gain?: number;
  /** Seconds before it starts. */
  delay?: number;
  /** Seconds that it takes to swell. */
  attack?: number;
  /** Vibrato, as a share of its pitch. */
  wobble?: number;
}

export interface SoundRecipe {
  /** Its peak, from 0 to 1. */
  volume: number;
  /** How many slightly different takes there are. */
  variants: number;
  /** Bit depth, from 1 to 16. */
  bits: number;
  /** Divides the sample rate, from 1 to 8. */
  divisor: number;
  layers: Layer[];
}

export type SoundName = keyof typeof recipes;

/** Replace a recipe to change it: a mixer keeps what it has rendered from each. */
export const SOUNDS = recipes as Record<SoundName, SoundRecipe>;
