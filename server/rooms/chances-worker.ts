import { lineupOf } from '../../shared/sim/lineup.ts';
import { playMatch } from '../../shared/sim/match.ts';
import type { MatchSpec } from '../../shared/sim/spec.ts';
import type { Tally } from '../store/tallies.ts';
import { addFight, emptyTally } from './tally.ts';

/** Carries a tally on until it has this many fights, or the time is up. */
export interface Trial {
  spec: MatchSpec;
  tally: Tally | undefined;
  fights: number;
  milliseconds: number;
}

export default function runTrial({ spec, tally, fights, milliseconds }: Trial): Tally {
  const deadline = performance.now() + milliseconds;
  const growing = tally ?? emptyTally(lineupOf(spec).length);
  do {
    const { result, world } = playMatch(spec, `chances ${growing.fights}`, { record: false });
    addFight(growing, { ...result, firstBlood: world.firstBlood });
  } while (growing.fights < fights && performance.now() < deadline);
  return growing;
}
