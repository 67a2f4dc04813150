import type { Prize } from '../rooms/formats/format.ts';
import { transfer } from './ledger.ts';
import type { Statement } from './markets.ts';
import type { Database } from './tables.ts';
import { openWallet, walletOf } from './wallets.ts';

/** Each guest's own: one that a room shared could be emptied by a person with many guests. */
export const DAILY_PURSE_COINS = 5000;
const DAY_MS = 24 * 60 * 60 * 1000;

/** Pays each guest as much as is left of their purse for the last 24 hours. */
export async function awardPrizes(
  db: Database,
  { room, series }: { room: string; series: string },
  prizes: readonly Prize[],
): Promise<Statement[]> {
  if (prizes.length === 0) return [];
  const at = Date.now();
  const earlier = await db
    .selectFrom('prizes')
    .select(['guest', ({ fn }) => fn.sum<number | string>('coins').as('coins')])
    .where('room', '=', room)
    .where('at', '>', at - DAY_MS)
    .groupBy('guest')
    .execute();
  const spent = new Map(earlier.map(({ guest, coins }) => [guest, Number(coins)]));

  const statements: Statement[] = [];
  for (const { guest, coins: due, feat } of prizes) {
    const coins = Math.max(0, Math.min(due, DAILY_PURSE_COINS - (spent.get(guest) ?? 0)));
    // A prize of nothing is entered too, so that its winner can be told why it is nothing.
    await openWallet(db, { room, guest });
    await transfer(db, { room, from: 'mint', to: guest, amount: coins, reason: 'prize' });
    const wallet = await walletOf(db, { room, guest });
    const { version } = wallet;
    await db
      .insertInto('prizes')
      .values({ series, guest, room, coins, at, feat, version })
      .execute();
    statements.push({ guest, wallet, payouts: [], prize: { coins, feat } });
  }
  return statements;
}
