import { oneOf, writeRows } from '../connections/dialects.ts';
import type { Database, Tables } from '../tables.ts';

/** Coins come from the mint, and the house wins or loses whatever guests do not. */
export const ROOM_ACCOUNTS = ['mint', 'house'];

type Account = Tables['accounts'];
type Entry = Tables['entries'];
type BetDetails = Pick<Entry, 'market' | 'outcome' | 'stake' | 'nonce'>;

const NO_BET: BetDetails = { market: null, outcome: null, stake: null, nonce: null };

export const counterpartOf = (reason: Entry['reason']) => (reason === 'bet' ? 'house' : 'mint');

/**
 * Some of one room's accounts, in memory for part of a transaction. However many coins move among
 * them, they are read with one statement and saved with two.
 */
export class Ledger {
  private readonly room: string;
  private readonly accounts: Map<string, Account>;
  private readonly changed = new Set<Account>();
  private readonly entries: Entry[] = [];

  private constructor(room: string, accounts: Account[]) {
    this.room = room;
    this.accounts = new Map(accounts.map((account) => [account.owner, account]));
  }

  static async read(db: Database, room: string, guests: Iterable<string>): Promise<Ledger> {
    const accounts = await db
      .selectFrom('accounts')
      .selectAll()
      .where('room', '=', room)
      .where(oneOf(db, 'owner', [...guests, ...ROOM_ACCOUNTS]))
      .execute();
    return new Ledger(room, accounts);
  }

  accountOf(owner: string): Readonly<Account> | undefined {
    return this.accounts.get(owner);
  }

  setSeason(guest: string, season: number): void {
    this.change(guest).season = season;
  }

  /** A version that the wallet has yet to reach is ignored. */
  markSeen(guest: string, version: number): void {
    const { seen = Infinity, version: reached = 0 } = this.accountOf(guest) ?? {};
    if (version > seen && version <= reached) this.change(guest).seen = version;
  }

  /** Sets coins aside for a bet, or gives them back. They stay the guest's until it is paid. */
  hold(guest: string, coins: number): void {
    const account = this.change(guest);
    account.balance -= coins;
    account.version++;
  }

  /** The only way that coins change hands. The entry of a bet also releases its stake. */
  enter(guest: string, amount: number, reason: Entry['reason'], bet = NO_BET): Entry {
    this.change(counterpartOf(reason)).balance -= amount;
    const account = this.change(guest);
    account.balance += amount + (bet.stake ?? 0);
    const { market, outcome, stake, nonce } = bet;
    const entry: Entry = {
      room: this.room,
      owner: guest,
      version: ++account.version,
      amount,
      reason,
      at: Date.now(),
      market,
      outcome,
      stake,
      nonce,
      // A bet belongs to the season of the coins that were staked.
      season: market === null ? null : account.season,
      coins: null,
    };
    this.entries.push(entry);
    return entry;
  }

  /** An overdraft breaks a constraint, and so throws. */
  async save(db: Database): Promise<void> {
    await writeRows(db, 'accounts', [...this.changed], ['room', 'owner']);
    this.changed.clear();
    await writeRows(db, 'entries', this.entries.splice(0));
  }

  private change(owner: string): Account {
    const { room, accounts } = this;
    const account = accounts.get(owner) ?? {
      room,
      owner,
      balance: 0,
      version: 0,
      season: 0,
      seen: 0,
    };
    accounts.set(owner, account);
    this.changed.add(account);
    return account;
  }
}
