import { type Bet, TOP_UP_COINS, type Wallet } from '../../shared/betting/market.ts';
import { Ledger, ROOM_ACCOUNTS } from './ledger.ts';
import { setOf } from './sets.ts';
import type { Database } from './tables.ts';

/** A wallet belongs to one guest in one room. */
export interface WalletKey {
  room: string;
  guest: string;
}

interface OpenBet {
  bet: Bet;
  canStillWin: boolean;
}

interface RoomTerms {
  startingCoins: number;
  season: number;
}

/** Some guests' wallets in one room, in memory. What is done to their coins is saved with `ledger`. */
export class Wallets {
  readonly ledger: Ledger;
  readonly terms: RoomTerms;
  private readonly bets: Map<string, OpenBet[]>;

  private constructor(ledger: Ledger, terms: RoomTerms, bets: Map<string, OpenBet[]>) {
    this.ledger = ledger;
    this.terms = terms;
    this.bets = bets;
  }

  /** Without the room's own accounts, which every bet changes, so that a reader clashes with no writer. */
  static async read(db: Database, room: string, owners: readonly string[]): Promise<Wallets> {
    const terms = await db
      .selectFrom('rooms')
      .select(['startingCoins', 'season'])
      .where('id', '=', room)
      .executeTakeFirstOrThrow(() => new Error(`There is no room ${room}`));
    const rows = await db
      .selectFrom('bets')
      .select(['guest', 'market', 'outcome', 'stake', 'nonce'])
      .select((row) =>
        row
          .selectFrom('markets')
          .select('ruledOut')
          .whereRef('id', '=', 'bets.market')
          .as('ruledOut'),
      )
      .where('room', '=', room)
      .where('guest', 'in', setOf(db, owners))
      .where('paid', 'is', null)
      .execute();
    const bets = new Map<string, OpenBet[]>();
    for (const { guest, ruledOut, ...bet } of rows) {
      const canStillWin = !(JSON.parse(ruledOut ?? '[]') as number[]).includes(bet.outcome);
      bets.set(guest, [...(bets.get(guest) ?? []), { bet, canStillWin }]);
    }
    return new Wallets(await Ledger.read(db, room, owners), terms, bets);
  }

  /** With the room's own accounts, so that coins can move. */
  static open(db: Database, room: string, guests: Iterable<string>): Promise<Wallets> {
    return Wallets.read(db, room, [...guests, ...ROOM_ACCOUNTS]);
  }

  /**
   * Until its first bet of a season a wallet is what it would start as, whatever its row says. So a
   * new season costs nothing, however many wallets there are.
   */
  of(guest: string): Wallet {
    const { season, balance = 0, version = 0 } = this.ledger.accountOf(guest) ?? {};
    const bets = this.betsOf(guest).map(({ bet }) => bet);
    const started = season === this.terms.season || bets.length > 0;
    return { balance: started ? balance : this.terms.startingCoins, version, bets };
  }

  /** Gives a wallet its starting coins for this season, unless it has coins of the last one staked. */
  start(guest: string): 'open' | 'old-season' {
    const { ledger, terms } = this;
    const account = ledger.accountOf(guest);
    if (account?.season === terms.season) return 'open';
    if (this.betsOf(guest).length > 0) return 'old-season';
    ledger.setSeason(guest, terms.season);
    const amount = terms.startingCoins - (account?.balance ?? 0);
    ledger.transfer({ from: 'mint', to: guest, amount, reason: account ? 'season' : 'welcome' });
    return 'open';
  }

  /** Moves the coins for a change of bet in a market that is open. Storing the bet is the caller's job. */
  stake(guest: string, market: string, bet: Bet | undefined): void {
    const others = this.betsOf(guest).filter((open) => open.bet.market !== market);
    const replaced = this.betsOf(guest).find((open) => open.bet.market === market)?.bet;
    this.bets.set(guest, bet ? [...others, { bet, canStillWin: true }] : others);
    const amount = (bet?.stake ?? 0) - (replaced?.stake ?? 0);
    this.ledger.transfer({ from: guest, to: 'escrow', amount, reason: 'stake', market });
  }

  /** Tops the wallet up if that is due, and gives it as it then stands, with what was added. */
  toppedUp(guest: string): { wallet: Wallet; topUp?: number } {
    const wallet = this.of(guest);
    const amount = TOP_UP_COINS - wallet.balance;
    if (amount <= 0 || this.betsOf(guest).some(({ canStillWin }) => canStillWin)) return { wallet };
    this.ledger.transfer({ from: 'mint', to: guest, amount, reason: 'top-up' });
    return { wallet: this.of(guest), topUp: amount };
  }

  private betsOf(guest: string): OpenBet[] {
    return this.bets.get(guest) ?? [];
  }
}

export const walletOf = async (db: Database, { room, guest }: WalletKey): Promise<Wallet> =>
  (await Wallets.read(db, room, [guest])).of(guest);
