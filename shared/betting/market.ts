/** What can be bet on, and how a match's result decides it. Null refunds everyone. */
export const MARKET_KINDS = {
  winner: (result: { winner: number | null }): number | null => result.winner,
};
export type MarketKind = keyof typeof MARKET_KINDS;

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
}

/** One guest's stake in one market. */
export interface Bet {
  market: string;
  outcome: number;
  stake: number;
  /** Random hex from the bettor's browser, which goes into the match's seed. */
  nonce: string;
}

export interface Payout {
  market: string;
  match: string;
  outcome: number;
  stake: number;
  /** All that came back, the stake included. */
  paid: number;
  verdict: 'won' | 'lost' | 'refunded';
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
/** A wallet with less than this and nothing staked is brought back up to it. */
export const TOP_UP_COINS = 100;
