import {
  type Bet,
  STARTING_COINS,
  TOP_UP_COINS,
  type Wallet,
} from '../../../shared/betting/market.ts';
import { oneOf } from '../connections/dialects.ts';
import { guestsIn } from '../people/guests.ts';
import type { Database, Tables } from '../tables.ts';
import { Ledger } from './ledger.ts';
import type { StoredMarket } from './markets.ts';

/** A wallet belongs to one guest in one room. */
export interface WalletKey {
  room: string;
  guest: string;
}

type BetRow = Tables['bets'];

/** Those of wallets that are not a room's, and so have no host. */
const USUAL_TERMS = { startingCoins: STARTING_COINS, season: 1 };

const betOf = ({ market, outcome, stake, nonce }: BetRow): Bet => ({
  market,
  outcome,
  stake,
  nonce,
});

/** Some guests' wallets in one room, in memory. What is done to their coins is saved with `ledger`. */
export class Wallets {
  readonly ledger: Ledger;
  readonly terms: typeof USUAL_TERMS;
  private readonly bets: Map<string, BetRow[]>;

  private constructor(ledger: Ledger, terms: typeof USUAL_TERMS, bets: BetRow[]) {
    this.ledger = ledger;
    this.terms = terms;
    this.bets = Map.groupBy(bets, ({ guest }) => guest);
  }

  static async read(db: Database, room: string, guests: readonly string[]): Promise<Wallets> {
    const terms = await db
      .selectFrom('rooms')
      .select(['startingCoins', 'season'])
      .where('id', '=', room)
      .executeTakeFirst();
    const bets = await db
      .selectFrom('bets')
      .selectAll()
      .where('room', '=', room)
      .where(oneOf(db, 'guest', guests))
      .execute();
    return new Wallets(await Ledger.read(db, room, guests), terms ?? USUAL_TERMS, bets);
  }

  /** Those that any of these guests has bet in. */
  get markets(): string[] {
    return [...this.bets.values()].flat().map(({ market }) => market);
  }

  /**
   * Until its first bet of a season a wallet is what it would start as, whatever its row says. So a
   * new season costs nothing, however many wallets there are.
   */
  of(guest: string): Wallet {
    const { season, balance = 0, version = 0 } = this.ledger.accountOf(guest) ?? {};
    const bets = this.stakedBy(guest).map(betOf);
    const started = season === this.terms.season || bets.length > 0;
    return { balance: started ? balance : this.terms.startingCoins, version, bets };
  }

  /** It may have been withdrawn. */
  betIn(guest: string, market: string): BetRow | undefined {
    return this.bets.get(guest)?.find((bet) => bet.market === market);
  }

  /** Gives a wallet its starting coins for this season, unless it has coins of the last one staked. */
  start(guest: string): 'open' | 'old-season' {
    const { ledger, terms } = this;
    const account = ledger.accountOf(guest);
    if (account?.season === terms.season) return 'open';
    if (this.stakedBy(guest).length > 0) return 'old-season';
    const amount = terms.startingCoins - (account?.balance ?? 0);
    ledger.enter(guest, amount, account ? 'season' : 'welcome');
    ledger.setSeason(guest, terms.season);
    return 'open';
  }

  /** Makes this the guest's bet in its market. Storing the row is the caller's job. */
  stake(bet: BetRow): void {
    const replaced = this.remove(bet);
    this.bets.set(bet.guest, [...(this.bets.get(bet.guest) ?? []), bet]);
    this.ledger.hold(bet.guest, bet.stake - (replaced?.stake ?? 0));
  }

  /** Gives the bet's entry. Deleting its row is the caller's job. */
  pay(bet: BetRow, paid: number): Tables['entries'] {
    this.remove(bet);
    return this.ledger.enter(bet.guest, paid - bet.stake, 'bet', bet);
  }

  /** Tops the wallet up if that is due, and gives it as it then stands, with what was added. */
  toppedUp(
    guest: string,
    markets: ReadonlyMap<string, StoredMarket>,
  ): { wallet: Wallet; topUp?: number } {
    const wallet = this.of(guest);
    const amount = TOP_UP_COINS - wallet.balance;
    const canWin = ({ market, outcome }: Bet) => !markets.get(market)?.ruledOut.includes(outcome);
    if (amount <= 0 || wallet.bets.some(canWin)) return { wallet };
    this.ledger.enter(guest, amount, 'top-up');
    return { wallet: this.of(guest), topUp: amount };
  }

  private stakedBy(guest: string): BetRow[] {
    return this.bets.get(guest)?.filter(({ stake }) => stake > 0) ?? [];
  }

  private remove({ guest, market }: BetRow): BetRow | undefined {
    const own = this.bets.get(guest) ?? [];
    const index = own.findIndex((bet) => bet.market === market);
    return index < 0 ? undefined : own.splice(index, 1)[0];
  }
}

export async function walletsOf(db: Database, keys: WalletKey[], room: string): Promise<Wallet[]> {
  const wallets = await Wallets.read(db, room, guestsIn(keys));
  return keys.map(({ guest }) => wallets.of(guest));
}
