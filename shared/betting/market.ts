import { lengthOf, LENGTHS } from './side-markets.ts';

/** Sides are by index. `firstBlood` is the one that first hurt a fighter of another. */
export interface Decision {
  winner: number | null;
  seconds: number;
  firstBlood?: number;
}

/** What can be bet on, and how a match's result decides it. Null refunds everyone. */
export const MARKET_KINDS = {
  winner: ({ winner }: Decision) => winner,
  'first-blood': ({ winner, firstBlood }: Decision) =>
    winner === null ? null : (firstBlood ?? null),
  length: ({ winner, seconds }: Decision, bands: readonly Outcome[] = LENGTHS) =>
    winner === null ? null : lengthOf(seconds, bands),
};

/** These close with a series' first match, and are decided by how the series ends. */
const SERIES_MARKETS = ['champion', 'waves'] as const;
type SeriesMarketKind = (typeof SERIES_MARKETS)[number];

export type MarketKind = keyof typeof MARKET_KINDS | SeriesMarketKind;

export const spansSeries = (kind: MarketKind): kind is SeriesMarketKind =>
  SERIES_MARKETS.some((each) => each === kind);

/** Something to bet on that is not a side of the match. */
export interface Outcome {
  name: string;
  emoji: string;
  /** A viewer's fighter has one. */
  badge?: string;
  weapon?: { id: string; name: string; emoji: string };
  /** The second at which a band of lengths begins. */
  from?: number;
}

/** One pool. Its lists run in step, an item for each outcome; a winner's outcomes are the sides. */
export interface Market {
  id: string;
  kind: MarketKind;
  /** It takes bets until this match locks. */
  match: string;
  status: 'open' | 'locked' | 'settled';
  /** From 0 to 1. */
  chances: number[];
  /** Coins staked, the house's included. */
  pools: number[];
  /** Unless they are the match's sides. */
  outcomes?: Outcome[];
  /** The series whose end decides it, if the match does not. */
  series?: string;
  /** People steer or choose what decides it, so the house stakes nothing. */
  swayed?: boolean;
  /**
   * The house does not know the chances, so it stakes nothing, and `chances` are even
   * placeholders that no page shows.
   */
  unpriced?: boolean;
}

/** Whether a market's `chances` mean anything. The house stakes only where they do. */
export const hasChances = ({ swayed, unpriced }: Pick<Market, 'swayed' | 'unpriced'>): boolean =>
  !swayed && !unpriced;

/** One guest's stake in one market. */
export interface Bet {
  market: string;
  outcome: number;
  stake: number;
  /** Random hex from the bettor's browser, which goes into the match's seed. */
  nonce: string;
}

/** What became of one bet. It can be read without the match or the market. */
export interface Payout {
  market: string;
  match: string;
  kind: MarketKind;
  outcome: number;
  /** The name of that outcome. */
  pick: string;
  /** What decided the market, as a sentence with no closing mark. */
  happened: string;
  stake: number;
  /** All that came back, the stake included. */
  paid: number;
  verdict: 'won' | 'lost' | 'refunded';
}

/** What a viewer's own fighter has earned them. */
export interface Award {
  coins: number;
  feat: string;
}

export interface Wallet {
  /** Coins in hand, without those staked. */
  balance: number;
  /** Those not yet settled. */
  bets: Bet[];
  /** Rises with every change, so that an older copy never replaces a newer one. */
  version: number;
}

export const STARTING_COINS = 1000;
/** What everyone has before their first bet. */
export const NEW_WALLET: Wallet = { balance: STARTING_COINS, bets: [], version: 0 };
/** A wallet with less than this, and no bet that can still win, is brought back up to it. */
export const TOP_UP_COINS = 100;
