import { progressAfter, type Series } from '../../shared/modes/formats.ts';
import { pieceResultsOf } from '../../shared/modes/piece-results.ts';
import { placingsOf } from '../../shared/modes/points.ts';
import type { MatchSpec } from '../../shared/modes/spec.ts';
import type { PlayedMatch } from '../matches/worker.ts';
import type { MatchRecord } from '../store/matches/matches.ts';

/** What is kept of a match that has just ended. */
export function recordOf(
  spec: MatchSpec,
  { result, ...played }: PlayedMatch,
  series?: Series,
): MatchRecord {
  const { winner, seconds } = result;
  return {
    ...played,
    ending: { winner, seconds, finishedAt: Date.now() },
    pieces: pieceResultsOf(spec, winner),
    placings: placingsOf(spec, result),
    progress: series && progressAfter(series, result),
  };
}
