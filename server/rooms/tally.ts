import { createHash } from 'node:crypto';
import { type Decision, MARKET_KINDS } from '../../shared/betting/market.ts';
import { LENGTHS } from '../../shared/betting/side-markets.ts';
import { ENGINE_VERSION } from '../../shared/sim/match.ts';
import type { MatchSpec } from '../../shared/sim/spec.ts';
import type { Tally } from '../store/tallies.ts';

/** Names all that decides a match, so that a tally is never used for another. */
export function matchupOf(spec: MatchSpec): string {
  // Names and faces decide nothing.
  const fighters = spec.fighters.map(({ side, weapon, items }) => ({ side, weapon, items }));
  return createHash('sha256')
    .update(JSON.stringify([ENGINE_VERSION, { ...spec, fighters }]))
    .digest('base64url')
    .slice(0, 20);
}

const zeros = (length: number): number[] => Array<number>(length).fill(0);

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
