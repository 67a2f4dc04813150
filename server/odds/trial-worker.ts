import { playMatch } from '../../shared/sim/match.ts';
import type { MatchSpec } from '../../shared/sim/spec.ts';
import type { Tally } from '../store/tallies.ts';
import { addFight } from './tally.ts';

/** Carries a tally on until it has this many fights, or `Date.now()` has passed `until`. */
export interface Trial {
  spec: MatchSpec;
  tally: Tally;
  fights: number;
  until: number;
}

class OutOfTime extends Error {}

export default function runTrial({ spec, tally, fights, until }: Trial): Tally {
  function watch(): void {
    if (Date.now() > until) throw new OutOfTime();
  }
  try {
    while (tally.fights < fights) {
      const { result, world } = playMatch(spec, `chances ${tally.fights}`, {
        record: false,
        watch,
      });
      addFight(tally, { ...result, firstBlood: world.firstBlood });
    }
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error;
  }
  return tally;
}
