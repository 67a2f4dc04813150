import { MARKET_KINDS } from '../../shared/betting/market.ts';
import { LENGTHS } from '../../shared/betting/side-markets.ts';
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
  const sides = lineupOf(spec);
  const wins = sides.map((_, i) => tally?.wins[i] ?? 0);
  const firstBloods = sides.map((_, i) => tally?.firstBloods[i] ?? 0);
  const lengths = LENGTHS.map((_, i) => tally?.lengths[i] ?? 0);
  const count = (counts: number[], outcome: number | null) => {
    if (outcome !== null) counts[outcome] = (counts[outcome] ?? 0) + 1;
  };
  let played = tally?.fights ?? 0;
  do {
    const { result, world } = playMatch(spec, `chances ${played++}`, { record: false });
    const decision = { ...result, firstBlood: world.firstBlood };
    count(wins, MARKET_KINDS.winner(decision));
    count(firstBloods, MARKET_KINDS['first-blood'](decision));
    count(lengths, MARKET_KINDS.length(decision));
  } while (played < fights && performance.now() < deadline);
  return { fights: played, wins, firstBloods, lengths };
}
