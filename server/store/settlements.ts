// What a guest has yet to see is read from the ledger, so nothing is stored for it at a payout.
import type { NumberedSettlement } from '../../shared/betting/settlement.ts';
import { payoutOf, termsOf } from './market-terms.ts';
import { setOf, writeRows } from './sets.ts';
import type { Database } from './tables.ts';
import type { WalletKey } from './wallets.ts';

/** More than a guest can have at stake at once. It bounds a program that never says `seen`. */
export const MOST_UNSEEN = 20;

const selectUnseen = (db: Database, { room, guest }: WalletKey) =>
  db
    .selectFrom('entries')
    .leftJoin('bets', (join) =>
      join.onRef('bets.market', '=', 'entries.market').on('bets.guest', '=', guest),
    )
    .leftJoin('prizes', (join) =>
      join
        .on('prizes.room', '=', room)
        .on('prizes.guest', '=', guest)
        .onRef('prizes.version', '=', 'entries.version'),
    )
    .select(['entries.version', 'reason', 'amount', 'entries.market', 'outcome', 'stake', 'feat'])
    .where('entries.room', '=', room)
    .where('owner', '=', guest)
    .where('entries.version', '>', (query) =>
      query
        .selectFrom('accounts')
        .select('seen')
        .where('room', '=', room)
        .where('owner', '=', guest),
    )
    .where('reason', 'in', ['payout', 'refund', 'prize', 'top-up'])
    .orderBy('entries.version', 'desc')
    .limit(MOST_UNSEEN);

/** The latest payouts, prizes and top-ups that the guest has not seen, oldest first. */
export async function unseenSettlements(
  db: Database,
  key: WalletKey,
): Promise<NumberedSettlement[]> {
  const rows = await selectUnseen(db, key).execute();
  const settlements: NumberedSettlement[] = [];
  for (const { version, reason, amount, market, outcome, stake, feat } of rows.toReversed()) {
    if (market !== null && outcome !== null && stake !== null) {
      const bet = { outcome, stake, paid: amount, refund: reason === 'refund' };
      settlements.push({ version, payouts: [payoutOf(await termsOf(db, market), bet)] });
    } else if (feat === null) settlements.push({ version, payouts: [], topUp: amount });
    else settlements.push({ version, payouts: [], prize: { coins: amount, feat } });
  }
  return settlements;
}

/** A guest has seen all that was done to their wallet up to this version of it. */
export interface Sighting extends WalletKey {
  version: number;
}

/** A version that a wallet has yet to reach is ignored. */
export async function markSeen(
  db: Database,
  room: string,
  sightings: readonly Sighting[],
): Promise<void[]> {
  const byGuest = Map.groupBy(sightings, ({ guest }) => guest);
  const accounts = await db
    .selectFrom('accounts')
    .selectAll()
    .where('room', '=', room)
    .where('owner', 'in', setOf(db, byGuest.keys()))
    .execute();
  const changed = accounts.flatMap((account) => {
    const versions = byGuest.get(account.owner)?.map(({ version }) => version) ?? [];
    const seen = Math.max(...versions.filter((version) => version <= account.version));
    return seen > account.seen ? { ...account, seen } : [];
  });
  await writeRows(db, 'accounts', changed, ['room', 'owner']);
  return sightings.map(() => undefined);
}
