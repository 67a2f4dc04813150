import type { Prize } from '../../../shared/modes/series.ts';
import { DAY_MS } from '../../time.ts';
import { writeRows } from '../connections/dialects.ts';
import { guestsIn } from '../people/guests.ts';
import type { Database } from '../tables.ts';
import type { Statement } from './payouts.ts';
import { Wallets } from './wallets.ts';

/** Each guest's own: one that a room shared could be emptied by a person with many guests. */
export const DAILY_PURSE_COINS = 5000;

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

  const wallets = await Wallets.read(db, room, guestsIn(prizes));
  const statements = prizes.map(({ guest, coins: due, feat }) => {
    const coins = Math.max(0, Math.min(due, DAILY_PURSE_COINS - (spent.get(guest) ?? 0)));
    // A prize of nothing is entered too, so that its winner can be told why it is nothing.
    wallets.start(guest);
    wallets.ledger.enter(guest, coins, 'prize');
    return { guest, wallet: wallets.of(guest), payouts: [], prize: { coins, feat } };
  });
  await wallets.ledger.save(db);
  const rows = statements.map(({ guest, wallet: { version }, prize }) => ({
    series,
    guest,
    room,
    at,
    version,
    ...prize,
  }));
  await writeRows(db, 'prizes', rows);
  return statements;
}
