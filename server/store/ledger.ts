import type { Selectable } from 'kysely';
import { setOf, writeRows } from './sets.ts';
import type { Database, Tables } from './tables.ts';

/** Coins come from the mint, the house stakes its own, and escrow holds all that is staked. */
export const ROOM_ACCOUNTS = ['mint', 'house', 'escrow'] as const;

export interface Transfer {
  from: string;
  to: string;
  /** Negative when a stake is lowered, and zero for a lost bet, which still belongs in a history. */
  amount: number;
  reason: Tables['entries']['reason'];
  market?: string;
}

export type Account = Omit<Selectable<Tables['accounts']>, 'seen'>;

export async function openRoomAccounts(db: Database, room: string): Promise<void> {
  await writeRows(
    db,
    'accounts',
    ROOM_ACCOUNTS.map((owner) => ({ room, owner, balance: 0, version: 0 })),
  );
}

/**
 * Some of one room's accounts, in memory for part of a transaction. However many transfers are made
 * among them, they are read with one statement and saved with two.
 */
export class Ledger {
  private readonly room: string;
  private readonly accounts: Map<string, Account>;
  private readonly changed = new Set<Account>();
  private readonly entries: Tables['entries'][] = [];

  private constructor(room: string, accounts: Account[]) {
    this.room = room;
    this.accounts = new Map(accounts.map((account) => [account.owner, account]));
  }

  /** An owner who has no account yet is left without one. */
  static async read(db: Database, room: string, owners: Iterable<string>): Promise<Ledger> {
    const accounts = await db
      .selectFrom('accounts')
      .select(['room', 'owner', 'balance', 'version', 'season'])
      .where('room', '=', room)
      .where('owner', 'in', setOf(db, owners))
      .execute();
    return new Ledger(room, accounts);
  }

  accountOf(owner: string): Readonly<Account> | undefined {
    return this.accounts.get(owner);
  }

  /** Opens the account if there is none. */
  setSeason(owner: string, season: number): void {
    const account = this.accounts.get(owner) ?? {
      room: this.room,
      owner,
      balance: 0,
      version: 0,
      season,
    };
    account.season = season;
    this.accounts.set(owner, account);
    this.changed.add(account);
  }

  /** The only way that a balance changes. */
  transfer({ from, to, amount, reason, market }: Transfer): void {
    const common = { room: this.room, reason, market: market ?? null, at: Date.now() };
    this.enter({ ...common, owner: from, counterpart: to, amount: -amount });
    this.enter({ ...common, owner: to, counterpart: from, amount });
  }

  /** An overdraft breaks a constraint, and so throws. */
  async save(db: Database): Promise<void> {
    await writeRows(db, 'accounts', [...this.changed], ['room', 'owner']);
    this.changed.clear();
    await writeRows(db, 'entries', this.entries.splice(0));
  }

  private enter(entry: Omit<Tables['entries'], 'version'>): void {
    const account = this.accounts.get(entry.owner);
    if (!account) throw new Error(`${entry.owner} has no account in ${this.room}`);
    account.balance += entry.amount;
    this.changed.add(account);
    this.entries.push({ ...entry, version: ++account.version });
  }
}

/** For a transfer that is the only one of its operation. */
export async function transfer(
  db: Database,
  { room, ...move }: Transfer & { room: string },
): Promise<void> {
  const ledger = await Ledger.read(db, room, [move.from, move.to]);
  ledger.transfer(move);
  await ledger.save(db);
}
