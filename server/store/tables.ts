import type { Generated, Kysely } from 'kysely';
import type { Market, MarketKind } from '../../shared/betting/market.ts';
import type { Series } from '../rooms/series.ts';
import type { MemberStatus } from '../../shared/console.ts';
import type { PastBet, Standing } from '../../shared/crowd.ts';
import type { Visibility } from '../../shared/room-settings.ts';
import type { ClusterTables } from './leases.ts';
import type { RunTables } from './run-tables.ts';

// Times are milliseconds since 1970. Lists and objects are JSON text, the same in any database.
export interface Tables extends RunTables, ClusterTables {
  rooms: {
    id: string;
    name: string;
    visibility: Generated<Visibility>;
    startingCoins: Generated<number>;
    /** Those that no query needs. */
    settings: Generated<string>;
    invitation: string | null;
    season: Generated<number>;
    createdAt: number;
    closedAt: number | null;
  };
  /** Guests who have taken part in a room, and what its host makes of them. */
  members: { room: string; guest: string; status: MemberStatus };
  /** What holds for the whole site. `checked` is the time of the last health check. */
  site: { name: 'address' | 'salt' | 'checked'; value: string };
  guests: { id: string; secretHash: string; name: string; createdAt: number };
  /** `owner` is a guest's id or one of `ROOM_ACCOUNTS`. `version` counts the account's entries. */
  accounts: {
    room: string;
    owner: string;
    balance: number;
    version: number;
    season: Generated<number>;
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
  matches: {
    id: string;
    room: string;
    series: string;
    mode: string;
    /** Both `sealed` and `expired` have been paid. A card run keeps the replay of the first. */
    status: 'announced' | 'locked' | 'finished' | 'cancelled' | 'sealed' | 'expired';
    engine: number;
    /** 1 if viewers play in it. */
    steered: number;
    lineup: string;
    /** Kept only while a crash would need it: afterwards the replay holds it. */
    spec: string | null;
    secret: string;
    commitment: string;
    root: string | null;
    winner: number | null;
    seconds: number | null;
    announcedAt: number;
    finishedAt: number | null;
    highlights: Generated<string>;
  };
  /** What the library finds a finished match by, such as `mode:duel`. */
  labels: { label: string; finishedAt: number; match: string; room: string };
  /** Only those that are running. `match` is the last one announced. */
  series: {
    id: string;
    room: string;
    format: Series['format'];
    state: string;
    match: string;
    startedAt: number;
  };
  prizes: { series: string; guest: string; room: string; coins: number; at: number };
  replays: { match: string; bytes: Uint8Array };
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
  /** How duels have ended for the sides that brought a piece of content. */
  records: {
    section: string;
    id: string;
    wins: number;
    losses: number;
    draws: number;
    rating: Generated<number>;
  };
  /** The same for one weapon against another. Each pair has a row both ways round. */
  meetings: { weapon: string; rival: string; wins: number; losses: number; draws: number };
  /** The leaderboards. `banned` is 1 or 0. */
  standings: { room: string; guest: string; season: number; banned: number } & Pick<
    Standing,
    'score' | 'bets' | 'wins' | 'streak' | 'bestStreak'
  >;
  history: { room: string; guest: string } & Omit<PastBet, 'hasReplay'>;
  /** Further secrets that lead to a guest. */
  devices: { secretHash: string; guest: string };
  /** Codes that will make one. */
  moves: { guest: string; codeHash: string; expiresAt: number };
  /** How simulated fights between the same sides have ended. */
  tallies: { matchup: string; fights: number; wins: string; firstBloods: string; lengths: string };
}

export type Database = Kysely<Tables>;
