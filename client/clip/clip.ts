// What a clip is. The code that makes one is fetched only when it is asked for.
import type { Playhead } from '../../shared/track/playhead.ts';
import { showTimeAt } from '../../shared/track/warp.ts';

export const FORMATS = { mp4: 'MP4', webm: 'WebM' } as const;
export const SHAPES = { wide: 'Wide', upright: 'Upright' } as const;
/** By the pixels on the short side. */
export const FRAME_RATES = { 720: 30, 1080: 60 } as const;

export interface ClipPlan {
  /** Seconds of the match. */
  from: number;
  to: number;
  format: keyof typeof FORMATS;
  shape: keyof typeof SHAPES;
  size: keyof typeof FRAME_RATES;
}

/** A clip that runs to the end stays on the winner, and how it was won, this much longer. */
const LINGER_SECONDS = 3;
const END_SLACK_SECONDS = 0.01;

/** Where it starts on the show's clock, and how long it runs, hit stop and slow motion included. */
export function spanOf({ frames, end }: Playhead, { from, to }: ClipPlan) {
  const start = showTimeAt(frames, from);
  const linger = to >= end - END_SLACK_SECONDS ? LINGER_SECONDS : 0;
  return { start, seconds: showTimeAt(frames, to) + linger - start };
}
