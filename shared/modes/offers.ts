import type { MarketKind, Outcome } from '../betting/market.ts';
import { LENGTHS } from '../betting/side-markets.ts';
import type { FighterSpec } from '../engine/fighter.ts';
import type { Content } from '../engine/rules/content.ts';
import { lineupOf } from './lineup.ts';
import type { MatchSpec } from './spec.ts';

/** The chances of a match's markets. Those that the house does not know are left out. */
export interface Forecast {
  winner?: number[];
  firstBlood?: number[];
  length?: number[];
}

export interface Forecasts {
  /** For as long as `canWait` holds, the asker has no use for the answer yet. */
  forecast(spec: MatchSpec, canWait?: () => boolean): Promise<Forecast>;
  /** Each one's chance in a plain duel with each other, if all are known with no fight played. */
  duelChances(fighters: readonly FighterSpec[], content: Content): number[][] | undefined;
}

/** A market to be opened. */
export interface Offer {
  kind: MarketKind;
  chances: number[];
  /** Unless they are the match's sides. */
  outcomes?: Outcome[];
  /** People steer or choose what decides it, so the house stakes nothing. */
  swayed?: boolean;
  /** The house does not know the chances, and stakes nothing either. */
  unpriced?: boolean;
}

export const evenChances = (count: number): number[] => Array<number>(count).fill(1 / count);

export const pricedAt = (chances: number[] | undefined, outcomes: number) =>
  chances ? { chances } : { chances: evenChances(outcomes), unpriced: true };

/** A match's winner, and then any side markets whose chances are known. */
export async function offersOn(spec: MatchSpec, odds: Forecasts): Promise<[Offer, ...Offer[]]> {
  const { winner, firstBlood, length } = await odds.forecast(spec);
  const offers: [Offer, ...Offer[]] = [
    { kind: 'winner', ...pricedAt(winner, lineupOf(spec).length) },
  ];
  if (firstBlood) offers.push({ kind: 'first-blood', chances: firstBlood });
  if (length) offers.push({ kind: 'length', chances: length, outcomes: LENGTHS });
  return offers;
}
