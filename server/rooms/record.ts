import type { MatchEnding } from '../../shared/protocol.ts';
import { chartOf } from '../../shared/replay/chart.ts';
import { type Highlight, highlightsIn } from '../../shared/replay/highlights.ts';
import { replayOf } from '../../shared/replay/record.ts';
import { type Replay, writeReplay } from '../../shared/replay/replay-file.ts';
import type { Match } from '../../shared/sim/match.ts';
import { Playhead } from '../../shared/track/playhead.ts';
import { type PieceResult, pieceResultsOf } from '../content/piece-results.ts';
import { type Series, type Standing, standingAfter } from './series.ts';

/** What is kept of a match that is over. */
export interface MatchRecord {
  id: string;
  ending: MatchEnding;
  firstBlood?: number;
  replay: Uint8Array;
  pieces: PieceResult[];
  highlights: Highlight[];
  /** What it does to its series. */
  standing?: Standing;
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
    standing: series && standingAfter(series, replay.result),
  };
}
