import type { BetHistory } from '../../shared/betting/history.ts';
import type { MarketKind, Payout, Wallet } from '../../shared/betting/market.ts';
import { sum } from '../../shared/betting/pool.ts';
import type { BigBet } from '../../shared/room/crowd.ts';
import type { MarketTerms } from './market-terms.ts';
import { writeRows } from './sets.ts';
import { addToStandings } from './standings.ts';
import type { Database } from './tables.ts';
import type { WalletKey, Wallets } from './wallets.ts';

/** For the markets whose outcomes would otherwise read like a plain winner. */
const PREFIXES: Partial<Record<MarketKind, string>> = {
  'first-blood': 'First blood: ',
  champion: 'Champion: ',
};

/** Enters settled bets in their guests' histories and standings. */
export async function chronicle(
  db: Database,
  { room, wallets, markets }: { room: string; wallets: Wallets; markets: readonly MarketTerms[] },
  statements: readonly { guest: string; wallet: Wallet; payouts: Payout[] }[],
): Promise<void> {
  const chancesIn = new Map(markets.map(({ market, chances }) => [market, chances]));
  const results = statements.map(({ guest, wallet, payouts }) => ({
    guest,
    wallet,
    // A bet belongs to the season of the coins that were staked.
    season: wallets.ledger.accountOf(guest)?.season ?? wallets.terms.season,
    bets: payouts.map((payout) => ({
      payout,
      chance: chancesIn.get(payout.market)?.[payout.outcome],
    })),
  }));

  const at = Date.now();
  const rows = results.flatMap(({ guest, wallet, season, bets }) => {
    const coins = wallet.balance + sum(wallet.bets.map(({ stake }) => stake));
    return bets.map(({ payout, chance = 0 }, i) => {
      const { match, kind, stake, paid, verdict } = payout;
      // PostgreSQL refuses JSON that holds half a surrogate pair.
      const pick = `${PREFIXES[kind] ?? ''}${payout.pick}`.toWellFormed();
      // Each payout has raised the wallet's version, so no earlier row has one of these numbers.
      const number = wallet.version - i;
      return { room, guest, number, at, season, match, pick, chance, stake, paid, verdict, coins };
    });
  });
  await writeRows(db, 'history', rows);
  await addToStandings(db, { room, limit: wallets.terms.startingCoins }, results);
}

export async function betHistory(
  db: Database,
  { room, guest, before, limit }: WalletKey & { before?: number; limit: number },
): Promise<BetHistory> {
  const rows = await db
    .selectFrom('history')
    .leftJoin('replays', 'replays.match', 'history.match')
    .select(['number', 'at', 'season', 'history.match', 'pick', 'chance', 'stake', 'paid'])
    .select(['verdict', 'coins', 'replays.match as replay'])
    .where((row) => row.and({ room, guest }))
    .where('number', '<', before ?? Number.MAX_SAFE_INTEGER)
    .orderBy('number', 'desc')
    .limit(limit + 1)
    .execute();
  const bets = rows.slice(0, limit).map(({ replay, ...bet }) => ({
    ...bet,
    chance: bet.chance || null,
    hasReplay: replay !== null,
  }));
  return { bets, next: rows.length > limit ? (bets.at(-1)?.number ?? null) : null };
}

export function biggestBets(
  db: Database,
  { market, limit }: { market: string; limit: number },
): Promise<BigBet[]> {
  return db
    .selectFrom('bets')
    .innerJoin('guests', 'guests.id', 'bets.guest')
    .select(['name', 'outcome', 'stake'])
    .where('market', '=', market)
    .orderBy('stake', 'desc')
    .orderBy('placedAt')
    .limit(limit)
    .execute();
}
