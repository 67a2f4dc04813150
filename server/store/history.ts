import type { MarketKind, Payout, Wallet } from '../../shared/betting/market.ts';
import { sum } from '../../shared/betting/pool.ts';
import type { BigBet } from '../../shared/crowd.ts';
import type { BetHistory } from '../../shared/betting/history.ts';
import type { MarketTerms } from './market-terms.ts';
import { addToStanding, type SettledBet } from './standings.ts';
import type { Database } from './tables.ts';
import type { WalletKey } from './wallets.ts';

/** For the markets whose outcomes would otherwise read like a plain winner. */
const PREFIXES: Partial<Record<MarketKind, string>> = {
  'first-blood': 'First blood: ',
  champion: 'Champion: ',
};

/** Enters settled bets in their guests' histories and standings. */
export async function chronicle(
  db: Database,
  room: string,
  markets: readonly MarketTerms[],
  statements: readonly { guest: string; wallet: Wallet; payouts: Payout[] }[],
): Promise<void> {
  for (const { guest, wallet, payouts } of statements) {
    const settled = payouts.map((payout): SettledBet => {
      const { chances } = markets.find(({ market }) => market === payout.market) ?? {};
      return {
        ...payout,
        pick: `${PREFIXES[payout.kind] ?? ''}${payout.pick}`,
        chance: chances?.[payout.outcome] ?? 0,
        onWinner: payout.kind === 'winner',
        swayed: !chances,
      };
    });
    // A bet belongs to the season of the coins that were staked.
    const { season } = await db
      .selectFrom('accounts')
      .select('season')
      .where((row) => row.and({ room, owner: guest }))
      .executeTakeFirstOrThrow();
    const coins = wallet.balance + sum(wallet.bets.map(({ stake }) => stake));
    const common = { room, guest, season, coins, at: Date.now() };
    const rows = settled.map(({ match, pick, chance, stake, paid, verdict }, i) => {
      // Each payout has raised the wallet's version, so no earlier row has one of these numbers.
      const number = wallet.version - i;
      return { ...common, number, match, pick, chance, stake, paid, verdict };
    });
    await db.insertInto('history').values(rows).execute();
    await addToStanding(db, { room, guest, season }, settled);
  }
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
