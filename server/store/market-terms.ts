import type { MarketKind, Outcome, Payout } from '../../shared/betting/market.ts';
import { type Stake, sum } from '../../shared/betting/pool.ts';
import type { Side } from '../../shared/content/side.ts';
import { winnerWords } from '../../shared/modes/winner-words.ts';
import type { Database } from './tables.ts';

/** What a settled market offered, and how it was decided. */
export interface MarketTerms {
  market: string;
  match: string;
  kind: MarketKind;
  /** Of its outcomes. */
  names: string[];
  /** None unless the house announced them. */
  chances?: number[];
  /** Null if it was refunded for want of one. */
  result: number | null;
  happened: string;
}

const RESULT_WORDS: Record<Exclude<MarketKind, 'winner'>, (name: string) => string> = {
  'first-blood': (name) => `${name} drew first blood`,
  length: (name) => `It lasted ${name.toLowerCase()}`,
  champion: (name) => `${name} is the champion`,
  waves: (name) => `${name} cleared`,
};

export async function termsOf(db: Database, market: string): Promise<MarketTerms> {
  const row = await db
    .selectFrom('markets')
    .innerJoin('matches', 'matches.id', 'markets.match')
    .select(['match', 'markets.series', 'kind', 'chances', 'house', 'outcomes', 'outcome'])
    .select(['matches.status', 'mode', 'lineup', 'winner'])
    .where('markets.id', '=', market)
    .executeTakeFirstOrThrow();
  const { match, kind, outcome: result } = row;
  const outcomes = JSON.parse(row.outcomes ?? row.lineup) as (Outcome | Side)[];
  const names = outcomes.map(({ name }) => name);

  function happened(): string {
    if (result === null && (row.series || row.status === 'cancelled')) return 'It was called off';
    if (kind === 'winner' || (result === null && row.winner === null)) {
      return winnerWords(row.mode, outcomes, result).sentence;
    }
    return RESULT_WORDS[kind](names[result ?? -1] ?? 'Nobody');
  }

  const houseStaked = sum(JSON.parse(row.house) as number[]) > 0;
  const chances = houseStaked ? (JSON.parse(row.chances) as number[]) : undefined;
  return { market, match, kind, names, chances, result, happened: happened() };
}

export function payoutOf(
  { market, match, kind, names, result, happened }: MarketTerms,
  { outcome, stake, paid, refund }: Stake & { paid: number; refund: boolean },
): Payout {
  return {
    market,
    match,
    kind,
    outcome,
    pick: names[outcome] ?? '',
    happened: refund && result !== null ? `${happened}, which nobody backed` : happened,
    stake,
    paid,
    verdict: refund ? 'refunded' : outcome === result ? 'won' : 'lost',
  };
}
