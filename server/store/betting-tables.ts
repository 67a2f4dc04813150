import type { Generated } from 'kysely';
import type { PastBet } from '../../shared/betting/history.ts';
import type { Standing } from '../../shared/betting/leaderboard.ts';
import type { Market, MarketKind } from '../../shared/betting/market.ts';

export interface BettingTables {
  /** `owner` is a guest's id or one of `ROOM_ACCOUNTS`. `version` counts the account's entries. */
  accounts: {
    room: string;
    owner: string;
    balance: number;
    version: number;
    season: Generated<number>;
    /** The version up to which its guest has seen what was paid to it. */
    seen: Generated<number>;
  };
  /** Only ever added to, in pairs that cancel out. */
  entries: {
    room: string;
    owner: string;
    version: number;
    amount: number;
    counterpart: string;
    reason: 'welcome' | 'season' | 'top-up' | 'stake' | 'payout' | 'refund' | 'prize';
    market: string | null;
    at: number;
  };
  markets: {
    id: string;
    room: string;
    match: string;
    /** The series whose end decides it, if the match does not. */
    series: string | null;
    kind: MarketKind;
    /** Their names, unless they are the match's sides. */
    outcomes: string | null;
    status: Market['status'];
    chances: string;
    /** The house's stake on each outcome. */
    house: string;
    /** 1 or 0. A market with no house stakes that is not unpriced is swayed. */
    unpriced: number;
    /** The outcomes that can no longer win, while its series goes on. */
    ruledOut: string | null;
    outcome: number | null;
  };
  bets: {
    market: string;
    guest: string;
    room: string;
    outcome: number;
    stake: number;
    nonce: string;
    placedAt: number;
    /** Null until the market is settled. */
    paid: number | null;
  };
  /** The ids of the requests that an unsettled market has accepted, which make retries harmless. */
  slips: { market: string; guest: string; id: string };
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
  /** `chance` is 0 where none was announced. */
  history: { room: string; guest: string; chance: number } & Omit<PastBet, 'hasReplay' | 'chance'>;
  /** The leaderboards. `banned` is 1 or 0. */
  standings: { room: string; guest: string; season: number; banned: number } & Pick<
    Standing,
    'score' | 'bets' | 'wins' | 'streak' | 'bestStreak'
  >;
}
