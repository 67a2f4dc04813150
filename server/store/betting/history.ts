import type { BetHistory, PastBet } from '../../../shared/betting/history.ts';
import type { MarketKind } from '../../../shared/betting/market.ts';
import { oneOf } from '../connections/dialects.ts';
import type { Database } from '../tables.ts';
import { chanceOf, payoutOf, readMarkets } from './markets.ts';
import type { WalletKey } from './wallets.ts';

/** For the markets whose outcomes would otherwise read like a plain winner. */
const PREFIXES: Partial<Record<MarketKind, string>> = {
  'first-blood': 'First blood: ',
  champion: 'Champion: ',
};

/** The entries of paid bets, newest first. */
export const paidBets = (db: Database) =>
  db
    .selectFrom('entries')
    .select(['owner', 'version', 'at', 'season', 'market', 'outcome', 'stake', 'amount', 'coins'])
    .$narrowType<{
      season: number;
      market: string;
      outcome: number;
      stake: number;
      coins: number;
    }>()
    .where('coins', 'is not', null)
    .orderBy('version', 'desc');

export async function betHistory(
  db: Database,
  { room, guest, before, limit }: WalletKey & { before?: number; limit: number },
): Promise<BetHistory> {
  const rows = await paidBets(db)
    .where('room', '=', room)
    .where('owner', '=', guest)
    .where('version', '<', before ?? Number.MAX_SAFE_INTEGER)
    .limit(limit + 1)
    .execute();
  const markets = await readMarkets(
    db,
    rows.map(({ market }) => market),
  );
  const matches = [...markets.values()].map(({ match }) => match);
  const replayed = await withReplays(db, matches);

  const bets = rows.slice(0, limit).flatMap((row): PastBet | [] => {
    const market = markets.get(row.market);
    if (!market) return [];
    const { match, pick, stake, paid, verdict } = payoutOf(market, row, row.stake + row.amount);
    return {
      number: row.version,
      at: row.at,
      season: row.season,
      match,
      pick: `${PREFIXES[market.kind] ?? ''}${pick}`,
      chance: chanceOf(market, row.outcome) ?? null,
      stake,
      paid,
      verdict,
      coins: row.coins,
      hasReplay: replayed.has(match),
    };
  });
  return { bets, next: rows.length > limit ? (bets.at(-1)?.number ?? null) : null };
}

/** Those of these matches whose replay has not been deleted. */
export async function withReplays(db: Database, matches: string[]): Promise<Set<string>> {
  const rows = await db
    .selectFrom('replays')
    .select('match')
    .where(oneOf(db, 'match', matches))
    .execute();
  return new Set(rows.map(({ match }) => match));
}
