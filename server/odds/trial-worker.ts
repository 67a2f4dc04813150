import { playMatch } from '../../shared/sim/match.ts';
import type { MatchSpec } from '../../shared/sim/spec.ts';
import type { Tally } from '../store/tallies.ts';
import { addFight } from './tally.ts';

/** Carries a tally on to each goal in turn. A goal is given up at its time, as `Date.now()` counts. */
export interface Trial {
  spec: MatchSpec;
  tally: Tally;
  goals: { fights: number; until: number }[];
}

class OutOfTime extends Error {}

export default function runTrial({ spec, tally, goals }: Trial): Tally {
  for (const { fights, until } of goals) {
    const watch = () => {
      if (Date.now() > until) throw new OutOfTime();
    };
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
  }
  return tally;
}
