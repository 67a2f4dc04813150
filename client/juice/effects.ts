// The primitives that recipes are written in. Lengths are arena pixels, times seconds, angles radians.
import type { Tint } from '../../shared/track/look.ts';
import type { Range } from './range.ts';
import type { SpringTuning } from './spring.ts';

export type ParticleShape =
  | 'circle'
  | 'ring'
  | 'streaks'
  | 'burst'
  | 'puffs'
  | 'emoji'
  | 'confetti'
  | 'afterimage'
  | 'remnant'
  | 'text'
  | 'cross'
  | 'area'
  | 'beam'
  | 'bolt';

export interface ParticleEffect {
  do: ParticleShape;
  life: Range;
  count?: Range;
  /** A radius; a streak's length; the width of an emoji, a letter or a beam. */
  size?: Range;
  speed?: Range;
  /** Without a heading, particles leave along the cue's direction. */
  heading?: number;
  /** How far to either side of that they may stray. Without it they go every way. */
  cone?: number;
  /** How far from the cue they may start. */
  scatter?: number;
  /** With gravity they fly on; without, they slow to a stop. */
  gravity?: number;
  spin?: number;
  delay?: Range;
  tint?: Tint;
  /** The colour that it turns to as it dies. */
  fadesTo?: Tint;
  emoji?: string;
  text?: string;
  /** Sheds sparks as it flies. */
  smoulders?: boolean;
}

export type BodyEffect =
  | ({ do: 'pop'; part: 'body' | 'weapon'; amount: number } & SpringTuning)
  /** Flattens it along the cue's direction and widens it across; a negative amount stretches. */
  | ({ do: 'squash'; amount: number; across: number } & SpringTuning)
  | { do: 'flash'; part: 'body' | 'weapon'; seconds: Range }
  | { do: 'wince'; seconds: Range }
  | { do: 'recoil'; angle: number; out: number; back: number }
  /** These two last as long as the cue says. */
  | { do: 'telegraph'; swell: number }
  | { do: 'dash' };

export type CameraEffect =
  | { do: 'jitter'; pixels: number; seconds: number }
  | { do: 'trauma'; pixels: number; radians: number; seconds: number }
  | ({ do: 'push'; pixels: number } & SpringTuning)
  | { do: 'punch'; zoom: number; in: number; hold: number; out: number };

/** Snaps nearby plants away. */
export interface GustEffect {
  do: 'gust';
  radius: number;
}

export type Effect = ParticleEffect | BodyEffect | CameraEffect | GustEffect;
