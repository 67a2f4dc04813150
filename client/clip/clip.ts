// What a clip shows, and for how long. The code that makes one is fetched only when it is asked for.
import type { ClipPlan } from '../../shared/api/clip.ts';
import { modeTitle } from '../../shared/api/library.ts';
import type { Playhead } from '../../shared/track/playhead.ts';
import { showTimeAt } from '../../shared/track/warp.ts';
import type { Recording } from '../show/recording.ts';

/** One of the matches in a clip. */
export interface ClipPart {
  recording: Recording;
  /** Its place in its series, in words. */
  heading: string;
}

/** A match that is shown to its end stays on the winner, and how it was won, this much longer. */
const LINGER_SECONDS = { last: 3, earlier: 1 };
const END_SLACK_SECONDS = 0.01;

function spanOf({ frames, end }: Playhead, from: number, to: number, linger: number) {
  const start = showTimeAt(frames, Math.min(from, end));
  const stay = to >= end - END_SLACK_SECONDS ? linger : 0;
  return { start, seconds: showTimeAt(frames, Math.min(to, end)) + stay - start };
}

/** Where each part starts on the show's clock, and how long it runs, hit stop and slow motion included. */
export const spansOf = (parts: readonly ClipPart[], { from, to }: ClipPlan) =>
  parts.map((part, i) => {
    const { playhead } = part.recording;
    const linger = LINGER_SECONDS[i === parts.length - 1 ? 'last' : 'earlier'];
    const span =
      parts.length > 1 ? spanOf(playhead, 0, Infinity, linger) : spanOf(playhead, from, to, linger);
    return { ...part, ...span };
  });

/** What a clip is called when its maker gives it no title. */
export function usualTitle(parts: readonly ClipPart[]): string {
  const [first] = parts;
  if (!first || parts.length === 1) return first?.recording.title ?? '';
  const { mode } = first.recording.replay.spec;
  // Only a party mixes its modes.
  if (parts.some(({ recording }) => recording.replay.spec.mode !== mode)) return 'Party';
  return modeTitle(mode === 'duel' ? 'tournament' : mode);
}
