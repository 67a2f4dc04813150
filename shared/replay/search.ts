// Looks through many seeds for the matches that are best to watch.
import { playMatch } from '../modes/match.ts';
import type { MatchSpec } from '../modes/spec.ts';
import { Playhead } from '../track/playhead.ts';
import { chartOf } from './chart.ts';
import { dramaOf } from './drama.ts';

/** Counted from 0. */
export const nthSeed = (seed: string, index: number): string =>
  index === 0 ? seed : `${seed}-${index + 1}`;

/** What its replay would score, from a sketch of its track. */
export function dramaOfMatch(spec: MatchSpec, seed: string): number {
  const playhead = Playhead.unchecked(playMatch(spec, seed, { record: 'sketch' }).track.whole());
  return dramaOf(chartOf(playhead)).drama;
}

/** Where the highest scores are, best first. Of equal ones, the earlier comes first. */
export const bestOf = (scores: readonly number[], count: number): number[] =>
  [...scores.keys()].sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0)).slice(0, count);
