import type { Database, Tables } from './tables.ts';

/** Coins come from the mint, the house stakes its own, and escrow holds all that is staked. */
export const ROOM_ACCOUNTS = ['mint', 'house', 'escrow'] as const;

export interface Transfer {
  room: string;
  from: string;
  to: string;
  /** Negative when a stake is lowered, and zero for a lost bet, which still belongs in a history. */
  amount: number;
  reason: Tables['entries']['reason'];
  market?: string;
}

/** Says whether the account is new. */
export async function openAccount(db: Database, room: string, owner: string): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('accounts')
    .values({ room, owner, balance: 0, version: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}

/** The only way that a balance changes. An overdraft breaks a constraint, and so throws. */
export async function transfer(db: Database, move: Transfer): Promise<void> {
  const { room, from, to, reason, market = null } = move;
  const enter = async (owner: string, counterpart: string, amount: number) => {
    const { version } = await db
      .updateTable('accounts')
      .set((row) => ({ balance: row('balance', '+', amount), version: row('version', '+', 1) }))
      .where('room', '=', room)
      .where('owner', '=', owner)
      .returning('version')
      .executeTakeFirstOrThrow();
    return { room, owner, version, amount, counterpart, reason, market, at: Date.now() };
  };
  const entries = [await enter(from, to, -move.amount), await enter(to, from, move.amount)];
  await db.insertInto('entries').values(entries).execute();
}
