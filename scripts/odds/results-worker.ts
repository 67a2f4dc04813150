import { MARKET_KINDS, type MarketKind } from '../../shared/betting/market.ts';
import { playMatch } from '../../shared/modes/match.ts';
import { type MatchSpec, specOf } from '../../shared/modes/spec.ts';
import { bracketOf, nextTie } from '../../shared/modes/tournament/bracket.ts';

export interface Playing {
  spec: MatchSpec;
  /** The spec's fighters meet in a tournament instead. */
  knockout?: boolean;
  seed: string;
  times: number;
}

export type Results = Partial<Record<MarketKind, number | null>>;

function resultsOf(spec: MatchSpec, seed: string): Results {
  const { result, world } = playMatch(spec, seed, { record: false });
  const decision = { ...result, firstBlood: world.firstBlood };
  return Object.fromEntries(Object.entries(MARKET_KINDS).map(([kind, of]) => [kind, of(decision)]));
}

function championOf({ fighters, content }: MatchSpec, seed: string): Results {
  const winners: number[] = [];
  for (let tie; (tie = nextTie(bracketOf(fighters.length, winners)));) {
    const pair = tie.places.map((entrant = 0, side) => ({ ...fighters[entrant], side }));
    const duel = specOf(content, 'duel', pair, { decisive: true });
    winners.push(tie.places[resultsOf(duel, `${seed}/${winners.length}`).winner ?? 0] ?? 0);
  }
  return { champion: winners.at(-1) };
}

export default ({ spec, knockout, seed, times }: Playing): Results[] =>
  Array.from({ length: times }, (_, i) =>
    (knockout ? championOf : resultsOf)(spec, `${seed}/${i}`),
  );
