import type { Prize } from '../rooms/formats/format.ts';
import { transfer } from './ledger.ts';
import type { Statement } from './markets.ts';
import type { Database } from './tables.ts';
import { openWallet, walletOf } from './wallets.ts';

/** Guests are free, so the limit on what prizes can mint is the room's, and not each guest's. */
export const DAILY_PURSE_COINS = 50_000;
const DAY_MS = 24 * 60 * 60 * 1000;

/** Pays in order, for as long as the room's purse for the last 24 hours lasts. */
export async function awardPrizes(
  db: Database,
  { room, series }: { room: string; series: string },
  prizes: readonly Prize[],
): Promise<Statement[]> {
  if (prizes.length === 0) return [];
  const at = Date.now();
  const { spent } = await db
    .selectFrom('prizes')
    .select(({ fn }) => fn.sum<number | string | null>('coins').as('spent'))
    .where('room', '=', room)
    .where('at', '>', at - DAY_MS)
    .executeTakeFirstOrThrow();

  let left = Math.max(0, DAILY_PURSE_COINS - Number(spent));
  const statements: Statement[] = [];
  for (const { guest, coins: due, feat } of prizes) {
    const coins = Math.min(due, left);
    left -= coins;
    if (coins > 0) {
      await openWallet(db, { room, guest });
      await db.insertInto('prizes').values({ series, guest, room, coins, at }).execute();
      await transfer(db, { room, from: 'mint', to: guest, amount: coins, reason: 'prize' });
    }
    const wallet = await walletOf(db, { room, guest });
    statements.push({ guest, wallet, payouts: [], prize: { coins, feat } });
  }
  return statements;
}
