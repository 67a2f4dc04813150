import { type Match, playMatch } from '../../../shared/modes/match.ts';
import type { MatchSpec } from '../../../shared/modes/spec.ts';
import type { Tally } from '../../store/odds/tallies.ts';
import { addFight } from './tally.ts';

/** Carries a tally on until it has this many fights, or `Date.now()` has passed `until`. */
export interface Trial {
  spec: MatchSpec;
  tally: Tally;
  fights: number;
  until: number;
  /** No fight is begun after this. */
  lastStart?: number;
}

/** A trial's pace is judged after this long, when the compiler has warmed up. */
const SETTLING_MS = 1500;
/** One that is heading for less than this share of its fights stops, and frees the thread. */
const HOPELESS_SHARE = 1 / 3;
/** Reading the clock costs as much as a twentieth of a duel's step. */
const TICKS_BETWEEN_LOOKS = 16;

class OutOfTime extends Error {}

export default function runTrial({ spec, tally, fights, until, lastStart = until }: Trial): Tally {
  const [start, before] = [Date.now(), tally.fights];
  function watch({ tick }: Match): void {
    if (tick % TICKS_BETWEEN_LOOKS !== 0) return;
    const now = Date.now();
    const expected = ((tally.fights + 1 - before) * (until - start)) / (now - start);
    const hopeless = now - start > SETTLING_MS && expected < (fights - before) * HOPELESS_SHARE;
    if (now > until || hopeless) throw new OutOfTime();
  }
  try {
    while (tally.fights < fights && Date.now() <= lastStart) {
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
