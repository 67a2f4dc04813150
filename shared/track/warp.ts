// Hit stop and slow motion, as a map from the show's clock to the track's. It forgets all but the
// last few seconds of track, so a late joiner and a seek land on the same moment as everyone else.
import { cubicIn, lerp, progress } from '../math/easing.ts';
import type { TrackEvent } from './events.ts';
import type { Frame } from './frames.ts';
import { toSeconds } from './ticks.ts';

/** The picture is never further behind the show's clock than this. */
export const MAX_LAG_SECONDS = 0.6;

const STOP_SECONDS = [0.08, 0.1] as const;
/** An impact never stops time this soon after the last one, which is what bounds the lag. */
const FLURRY_SECONDS = 0.4;
/** After this long without an impact, the next one is sure to stop time. */
const LULL_SECONDS = 1.5;
const STOP_REPAID_SECONDS = 1.2;

export const SLOW_RATE = 0.33;
/** Seconds of track: half a second of the show, then the return to full speed. */
const SLOW_SECONDS = 0.5 * SLOW_RATE;
const SLOW_RETURN_SECONDS = 0.1;
const SLOW_REPAID_SECONDS = 3;

/** How much of the past can bear on the present. */
export const MEMORY_SECONDS = SLOW_SECONDS + SLOW_RETURN_SECONDS + SLOW_REPAID_SECONDS;

const BISECTIONS = 30;

/** A moment of the track that holds the picture back. */
interface Delay {
  at: number;
  /** The lag that it accounts for, this many seconds of track later. */
  lag: (since: number) => number;
}

/** The moment of the track that every viewer sees at `showTime`. */
export function trackTimeAt(frames: readonly Frame[], showTime: number): number {
  let early = showTime - MAX_LAG_SECONDS;
  let late = showTime;
  const delays = delaysBetween(frames, early - MEMORY_SECONDS, late);
  for (let i = 0; i < BISECTIONS; i++) {
    const middle = (early + late) / 2;
    if (middle + lagAt(delays, middle) < showTime) early = middle;
    else late = middle;
  }
  return late;
}

/** When the show first reaches `trackTime`. */
export const showTimeAt = (frames: readonly Frame[], trackTime: number): number =>
  trackTime + lagAt(delaysBetween(frames, trackTime - MEMORY_SECONDS, trackTime), trackTime);

function lagAt(delays: readonly Delay[], time: number): number {
  let total = 0;
  for (const { at, lag } of delays) if (time > at) total += lag(time - at);
  return total;
}

function delaysBetween(frames: readonly Frame[], from: number, to: number): Delay[] {
  const delays: Delay[] = [];
  let lastImpact = -Infinity;
  for (let i = firstFrameFrom(frames, from); ; i++) {
    const frame = frames[i];
    if (!frame || toSeconds(frame.tick) > to) return delays;
    const at = toSeconds(frame.tick);
    if (frame.events.some(({ kind }) => kind === 'end')) {
      return [...delays, { at, lag: slowMotionLag }];
    }
    if (!frame.events.some(isImpact)) continue;
    const lull = at - lastImpact;
    const luck = scatter(frame.tick);
    if (lull >= FLURRY_SECONDS && luck < lull / LULL_SECONDS) {
      const seconds = lerp(...STOP_SECONDS, luck);
      delays.push({ at, lag: (since) => seconds * (1 - progress(since, 0, STOP_REPAID_SECONDS)) });
    }
    lastImpact = at;
  }
}

const isImpact = (event: TrackEvent): boolean =>
  event.kind === 'parry' || (event.kind === 'hit' && event.cause === 'strike');

function slowMotionLag(since: number): number {
  const returned = SLOW_SECONDS + SLOW_RETURN_SECONDS;
  const left = 1 - progress(since, SLOW_SECONDS, returned);
  // The integral of a drag that eases off by cubicOut.
  const easing = (SLOW_RETURN_SECONDS * (1 - left * cubicIn(left))) / 4;
  const owed = (1 / SLOW_RATE - 1) * (Math.min(since, SLOW_SECONDS) + easing);
  return owed * (1 - progress(since, returned, returned + SLOW_REPAID_SECONDS));
}

/** Luck in [0, 1) that every viewer shares: Knuth's multiplicative hash. */
const scatter = (tick: number): number => (Math.imul(tick, 0x9e3779b1) >>> 0) / 0x1_0000_0000;

function firstFrameFrom(frames: readonly Frame[], time: number): number {
  let low = 0;
  for (let high = frames.length; low < high;) {
    const middle = (low + high) >> 1;
    if (toSeconds(frames[middle]?.tick ?? 0) < time) low = middle + 1;
    else high = middle;
  }
  return low;
}
