// What a guest has yet to see is read from the ledger, so nothing is stored for it at a payout.
import type { NumberedSettlement } from '../../../shared/betting/settlement.ts';
import { oneOf } from '../connections/dialects.ts';
import { guestsIn } from '../people/guests.ts';
import type { Database } from '../tables.ts';
import { Ledger } from './ledger.ts';
import { payoutOf, readMarkets } from './markets.ts';
import { type WalletKey } from './wallets.ts';

/** More than a guest can have at stake at once. It bounds a program that never says `seen`. */
export const MOST_UNSEEN = 20;
const NEWS = ['bet', 'prize', 'top-up'] as const;

function unseenEntries(db: Database, room: string, guests: string[]) {
  const wallets = db
    .selectFrom('accounts')
    .select((row) => {
      const newestLeftOut = row
        .selectFrom('entries')
        .select('entries.version')
        .where('entries.room', '=', room)
        .whereRef('entries.owner', '=', 'accounts.owner')
        .whereRef('entries.version', '>', 'accounts.seen')
        .where('reason', 'in', NEWS)
        .orderBy('entries.version', 'desc')
        .limit(1)
        .offset(MOST_UNSEEN);
      return ['owner', row.fn.coalesce(newestLeftOut, 'seen').as('after')];
    })
    .where('room', '=', room)
    .where(oneOf(db, 'owner', guests));
  return db
    .with(
      (name) => name('wallets').materialized(),
      () => wallets,
    )
    .selectFrom('wallets')
    .innerJoin('entries', 'entries.owner', 'wallets.owner')
    .leftJoin('prizes', (join) =>
      join
        .on('prizes.room', '=', room)
        .onRef('prizes.guest', '=', 'entries.owner')
        .onRef('prizes.version', '=', 'entries.version'),
    )
    .select(['entries.owner', 'entries.version', 'amount', 'market', 'outcome', 'stake', 'feat'])
    .where('entries.room', '=', room)
    .whereRef('entries.version', '>', 'after')
    .where('reason', 'in', NEWS)
    .orderBy('entries.version')
    .execute();
}

/** The latest payouts, prizes and top-ups that each guest has not seen, oldest first. */
export async function unseenSettlements(
  db: Database,
  keys: WalletKey[],
  room: string,
): Promise<NumberedSettlement[][]> {
  const rows = await unseenEntries(db, room, guestsIn(keys));
  const markets = await readMarkets(
    db,
    rows.flatMap(({ market }) => market ?? []),
  );

  function settlementOf({
    version,
    amount,
    outcome,
    stake,
    feat,
    ...row
  }: (typeof rows)[number]): NumberedSettlement {
    const market = markets.get(row.market ?? '');
    if (market && outcome !== null && stake !== null) {
      return { version, payouts: [payoutOf(market, { outcome, stake }, stake + amount)] };
    }
    return {
      version,
      payouts: [],
      ...(feat === null ? { topUp: amount } : { prize: { coins: amount, feat } }),
    };
  }
  const byGuest = Map.groupBy(rows, ({ owner }) => owner);
  return keys.map(({ guest }) => byGuest.get(guest)?.map(settlementOf) ?? []);
}

/** Each guest has seen all that was done to their wallet up to this version of it. */
export async function markSeen(
  db: Database,
  seen: (WalletKey & { version: number })[],
  room: string,
): Promise<void[]> {
  const ledger = await Ledger.read(db, room, guestsIn(seen));
  const answers = seen.map(({ guest, version }) => ledger.markSeen(guest, version));
  await ledger.save(db);
  return answers;
}
