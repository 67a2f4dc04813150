import type { Wallet } from '../../../shared/betting/market.ts';
import { shareOf, sum } from '../../../shared/betting/pool.ts';
import type { Settlement } from '../../../shared/betting/settlement.ts';
import { oneOf } from '../connections/dialects.ts';
import { guestsIn } from '../people/guests.ts';
import type { Database } from '../tables.ts';
import { chanceOf, isRefunded, payoutOf, readMarkets } from './markets.ts';
import { addToStandings, type Results } from './standings.ts';
import { Wallets } from './wallets.ts';

/** A larger crowd is paid in several transactions, and other rooms' bets get in between them. */
export const GUESTS_PAID_AT_ONCE = 600;

/** What a settlement means to one guest. */
export interface Statement extends Settlement {
  guest: string;
  wallet: Wallet;
}

/** Pays some guests all their bets that have been decided. It gives nothing once all are paid. */
export async function payBets(db: Database, { room }: { room: string }): Promise<Statement[]> {
  const paying = await db
    .selectFrom('markets')
    .select('id')
    .where('room', '=', room)
    .where('status', '=', 'paying')
    .orderBy('id')
    .execute();
  const ids = paying.map(({ id }) => id);
  if (ids.length === 0) return [];
  const owed = await db
    .selectFrom('bets')
    .select('guest')
    .where(oneOf(db, 'market', ids))
    .limit(GUESTS_PAID_AT_ONCE)
    .execute();
  const statements = await pay(db, room, ids, [...new Set(guestsIn(owed))].toSorted());
  if (owed.length < GUESTS_PAID_AT_ONCE) {
    await db
      .updateTable('markets')
      .set({ status: 'settled' })
      .where(oneOf(db, 'id', ids))
      .execute();
  }
  return statements;
}

async function pay(
  db: Database,
  room: string,
  ids: string[],
  guests: string[],
): Promise<Statement[]> {
  const wallets = await Wallets.read(db, room, guests);
  const markets = await readMarkets(db, [...ids, ...wallets.markets]);
  const decided = ids.flatMap((id) => markets.get(id) ?? []);
  const results: Results[] = [];

  const statements = guests.map((guest) => {
    const bets = decided.flatMap((market) => {
      const bet = wallets.betIn(guest, market.id);
      if (!bet) return [];
      const won = bet.outcome === market.outcome ? shareOf(market.pools, bet) : 0;
      const paid = isRefunded(market) ? bet.stake : won;
      const entry = wallets.pay(bet, paid);
      return { entry, payout: payoutOf(market, bet, paid), chance: chanceOf(market, bet.outcome) };
    });
    const { wallet, topUp } = wallets.toppedUp(guest, markets);
    const { season = 0 } = wallets.ledger.accountOf(guest) ?? {};
    const coins = wallet.balance + sum(wallet.bets.map(({ stake }) => stake));
    for (const { entry } of bets) entry.coins = coins;
    results.push({ guest, season, bets });
    // The winner's market, whose id sorts last, is told first.
    return { guest, wallet, topUp, payouts: bets.map(({ payout }) => payout).reverse() };
  });

  await wallets.ledger.save(db);
  await db
    .deleteFrom('bets')
    .where('room', '=', room)
    .where(oneOf(db, 'guest', guests))
    .where(oneOf(db, 'market', ids))
    .execute();
  await addToStandings(db, { room, limit: wallets.terms.startingCoins }, results);
  return statements;
}
