import { lineupOf } from '../../shared/sim/lineup.ts';
import { playMatch } from '../../shared/sim/match.ts';
import type { MatchSpec } from '../../shared/sim/spec.ts';
import type { Tally } from '../store/tallies.ts';

/** Carries a tally on until it has this many fights, or the time is up. */
export interface Trial {
  spec: MatchSpec;
  tally: Tally | undefined;
  fights: number;
  milliseconds: number;
}

export default function runTrial({ spec, tally, fights, milliseconds }: Trial): Tally {
  const deadline = performance.now() + milliseconds;
  const sides = lineupOf(spec).length;
  const wins = tally?.wins ?? Array.from({ length: sides }, () => 0);
  let played = tally?.fights ?? 0;
  do {
    const { winner } = playMatch(spec, `chances ${played++}`, { record: false }).result;
    if (winner !== null) wins[winner] = (wins[winner] ?? 0) + 1;
  } while (played < fights && performance.now() < deadline);
  return { fights: played, wins };
}
