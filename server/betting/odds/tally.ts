import { type Decision, MARKET_KINDS } from '../../../shared/betting/market.ts';
import { LENGTHS } from '../../../shared/betting/side-markets.ts';
import type { Tally } from '../../store/odds/tallies.ts';
import { type Contest, fingerprintOf } from './contest.ts';
import { zeros } from './vectors.ts';

/** A duel's tally is full at this many fights: a chance is then within 5 points, 19 times in 20. */
export const FULL_TALLY = 400;
/** Thousands are shipped, so each is shorter: within 6 points. */
export const SHIPPED_TALLY = 250;

/** Either way round is one matchup. `turned` says that its tally has the sides the other way. */
export function matchupOf({ options, arena, sides }: Contest): {
  matchup: string;
  turned: boolean;
} {
  const kits = sides.flat();
  const sorted = kits.toSorted();
  return {
    matchup: fingerprintOf([arena ? { ...options, arena } : options, sorted, LENGTHS]),
    turned: sorted[0] !== kits[0],
  };
}

export const turnedRound = (tally: Tally): Tally => ({
  ...tally,
  wins: tally.wins.toReversed(),
  firstBloods: tally.firstBloods.toReversed(),
});

export function emptyTally(sides: number): Tally {
  return {
    fights: 0,
    wins: zeros(sides),
    firstBloods: zeros(sides),
    lengths: zeros(LENGTHS.length),
  };
}

export function addFight(tally: Tally, decision: Decision): void {
  const count = (counts: number[], outcome: number | null) => {
    if (outcome !== null) counts[outcome] = (counts[outcome] ?? 0) + 1;
  };
  tally.fights++;
  count(tally.wins, MARKET_KINDS.winner(decision));
  count(tally.firstBloods, MARKET_KINDS['first-blood'](decision));
  count(tally.lengths, MARKET_KINDS.length(decision));
}
