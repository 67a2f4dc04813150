import type { Generated } from 'kysely';
import type { Standing } from '../../../shared/betting/leaderboard.ts';
import type { Market, MarketKind } from '../../../shared/betting/market.ts';

/** A `room` here is whatever has wallets of its own, which the card runs do too. */
export interface BettingTables {
  /** `owner` is a guest's id, `mint` or `house`. */
  accounts: {
    room: string;
    owner: string;
    /** Without what is staked. */
    balance: number;
    /** Rises with every change to a wallet. */
    version: number;
    season: number;
    /** The version up to which its guest has seen what was paid to it. */
    seen: number;
  };
  /** Only ever added to. Each moves coins to a guest: from the house for a bet, or else from the mint. */
  entries: {
    room: string;
    owner: string;
    version: number;
    /** For a bet, what came back less the stake. */
    amount: number;
    reason: 'welcome' | 'season' | 'top-up' | 'prize' | 'bet';
    at: number;
    /** The rest are only for a bet. */
    market: string | null;
    outcome: number | null;
    stake: number | null;
    nonce: string | null;
    season: number | null;
    /** All that the guest owned once it was paid. Null for a bet from before there were histories. */
    coins: number | null;
  };
  markets: {
    id: string;
    room: string;
    /** What it closes with: a match, or a round of a card run. */
    match: string;
    /** The series whose end decides it, if the match does not. */
    series: string | null;
    kind: MarketKind;
    /** It is `paying` from its result until its last bet has been paid. */
    status: Market['status'] | 'paying';
    /** These four have an item for each outcome. `house` is the house's part of `pools`. */
    names: string;
    chances: string;
    house: string;
    pools: string;
    /** As pages show them, unless they are the match's sides. */
    outcomes: string | null;
    /** 1 or 0. A market with no house stakes that is not unpriced is swayed. */
    unpriced: number;
    /** The outcomes that can no longer win, while its series goes on. */
    ruledOut: string | null;
    /** Null if it had no result. */
    outcome: number | null;
    /** What decided it, in words. The first release did not keep them. */
    happened: Generated<string>;
  };
  /** Only those that have yet to be paid. A paid bet is an entry. */
  bets: {
    room: string;
    guest: string;
    market: string;
    outcome: number;
    /** 0 once it has been withdrawn. */
    stake: number;
    nonce: string;
    placedAt: number;
    /** The ids of the requests that have made it, which make retries harmless. */
    slips: string;
  };
  prizes: {
    series: string;
    guest: string;
    room: string;
    coins: number;
    at: number;
    /** What it was for, and the version of its entry. Prizes from the first release have neither. */
    feat: string | null;
    version: number | null;
  };
  /** The leaderboards. `banned` is 1 or 0. */
  standings: { room: string; guest: string; season: number; banned: number } & Pick<
    Standing,
    'score' | 'bets' | 'wins' | 'streak' | 'bestStreak'
  >;
}
