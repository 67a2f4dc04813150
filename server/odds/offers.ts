import type { MarketKind, Outcome } from '../../shared/betting/market.ts';
import { LENGTHS } from '../../shared/betting/side-markets.ts';
import { titleChances } from '../../shared/bracket.ts';
import type { Content } from '../../shared/rules/content.ts';
import { lineupOf } from '../../shared/sim/lineup.ts';
import type { FighterSpec, MatchSpec } from '../../shared/sim/spec.ts';
import { kitKeyOf } from './contest.ts';
import type { Forecasts } from './forecaster.ts';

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

const pricedAt = (chances: number[] | undefined, outcomes: number) =>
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

/** The fighters are in the order of the draw. */
export function championOffer(
  fighters: readonly FighterSpec[],
  content: Content,
  odds: Forecasts,
): Offer {
  const kits = fighters.map((fighter) => kitKeyOf(content, fighter));
  const beats: number[][] = kits.map(() => []);
  for (const [first, own] of beats.entries()) {
    for (const [second, rivals] of beats.slice(0, first).entries()) {
      const chance = odds.duelChance(kits[first] ?? '', kits[second] ?? '');
      if (chance === undefined) return { kind: 'champion', ...pricedAt(undefined, kits.length) };
      [own[second], rivals[first]] = [chance, 1 - chance];
    }
  }
  return { kind: 'champion', chances: titleChances(beats) };
}
