import { progressAfter, type Series, type SeriesProgress } from '../../shared/modes/formats.ts';
import type { Match } from '../../shared/modes/match.ts';
import { chartOf } from '../../shared/replay/chart.ts';
import { type Highlight, highlightsIn } from '../../shared/replay/highlights.ts';
import { replayOf } from '../../shared/replay/record.ts';
import { type Replay, writeReplay } from '../../shared/replay/replay-file.ts';
import type { MatchEnding } from '../../shared/room/protocol.ts';
import { Playhead } from '../../shared/track/playhead.ts';
import { type PieceResult, pieceResultsOf } from '../content/piece-results.ts';

/** What is kept of a match that is over. */
export interface MatchRecord {
  id: string;
  ending: MatchEnding;
  firstBlood?: number;
  replay: Uint8Array;
  pieces: PieceResult[];
  highlights: Highlight[];
  /** What it does to its series. */
  progress?: SeriesProgress;
}

export function recordOf(
  id: string,
  match: Match,
  proof: Replay['proof'],
  series?: Series,
): MatchRecord {
  const finishedAt = Date.now();
  const replay = replayOf(match, { id, playedAt: finishedAt, proof });
  const { winner, seconds } = replay.result;
  return {
    id,
    ending: { winner, seconds, finishedAt },
    firstBlood: match.world.firstBlood,
    replay: writeReplay(replay),
    pieces: pieceResultsOf(match.spec, winner),
    highlights: highlightsIn(chartOf(Playhead.of(replay.track))),
    progress: series && progressAfter(series, replay.result),
  };
}
