import { prepared } from './prepared.ts';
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

interface AccountKey {
  room: string;
  owner: string;
}

const insertAccount = prepared((db, { room, owner }: AccountKey) =>
  db
    .insertInto('accounts')
    .values({ room, owner, balance: 0, version: 0 })
    .onConflict((conflict) => conflict.doNothing()),
);

const addToBalance = prepared((db, { room, owner, amount }: AccountKey & { amount: number }) =>
  db
    .updateTable('accounts')
    .set((row) => ({ balance: row('balance', '+', amount), version: row('version', '+', 1) }))
    .where('room', '=', room)
    .where('owner', '=', owner)
    .returning('version'),
);

const insertEntry = prepared((db, entry: Tables['entries']) => {
  const { room, owner, version, amount, counterpart, reason, market, at } = entry;
  return db
    .insertInto('entries')
    .values({ room, owner, version, amount, counterpart, reason, market, at });
});

/** Says whether the account is new. */
export async function openAccount(db: Database, room: string, owner: string): Promise<boolean> {
  return (await insertAccount(db, { room, owner })).numAffectedRows === 1n;
}

/** The only way that a balance changes. An overdraft breaks a constraint, and so throws. */
export async function transfer(db: Database, move: Transfer): Promise<void> {
  const { room, from, to, reason, market = null } = move;
  const at = Date.now();
  async function enter(owner: string, counterpart: string, amount: number): Promise<void> {
    const [account] = (await addToBalance(db, { room, owner, amount })).rows;
    if (!account) throw new Error(`${owner} has no account in ${room}`);
    const { version } = account;
    await insertEntry(db, { room, owner, version, amount, counterpart, reason, market, at });
  }
  await enter(from, to, -move.amount);
  await enter(to, from, move.amount);
}
