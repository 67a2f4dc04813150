// What a room and a page say to each other. docs/protocol.md tells it in order.
import type { Bet, Market, Wallet } from '../betting/market.ts';
import type { NumberedSettlement, Settlement } from '../betting/settlement.ts';
import type { Side } from '../content/side.ts';
import type { Steer } from '../modes/controls.ts';
import type { Partygoer } from '../modes/party/board.ts';
import type { DrawResult, SeriesCard } from '../modes/series-board.ts';
import type { Highlight } from '../replay/highlights.ts';
import type { CrowdNotice } from './crowd.ts';
import {
  type Application,
  type Ballot,
  type EntryNotice,
  type QueueLengths,
  type PickOffer,
} from './taking-part.ts';

export const MAIN_ROOM = 'main';

/** Raise it with any change that a page of the release before would misread. Such a page reloads. */
export const PROTOCOL = 3;

/** Colyseus message types. They are numbers because a number takes one byte. */
export const Channel = { batch: 0, notice: 1 } as const;

/** A write to each viewer is most of what a room costs, so a watched match's batches are this long. */
export const BATCH_SECONDS = 2;

export type Phase = 'vote' | 'betting' | 'locked' | 'fight' | 'payout' | 'replay';

/** How weapons have fared on this server, by id. */
export type WeaponRecords = Record<
  string,
  {
    wins: number;
    losses: number;
    rating: number;
    /** In a duel, against the other weapon, if they have met. */
    against?: { wins: number; losses: number };
  }
>;

/** A match as it is announced. */
export interface MatchCard {
  id: string;
  mode: string;
  lineup: Side[];
  records?: WeaponRecords;
  commitment: string;
  series?: string;
  /** What kind of match it is, or its place in its series, in words. */
  title?: string;
  /** Viewers play in it. */
  steered?: boolean;
  /** It is a weighted draw, and so has no markets. */
  noBets?: boolean;
  /** The Merkle root of its bets, from the lock on. */
  root?: string;
}

export interface MatchEnding {
  /** A side's index, or null for a draw. */
  winner: number | null;
  seconds: number;
  /** Milliseconds since 1970. */
  finishedAt: number;
}

export interface MatchSummary extends Pick<MatchCard, 'id' | 'mode' | 'lineup'>, MatchEnding {
  /** Only from the library. */
  highlights?: Highlight[];
  drama?: number;
}

/** A stored match that the host is showing to a room. Pages fetch its replay themselves. */
export interface Screening {
  match: string;
  /** The moment of the match that it starts from. */
  from: number;
  /** The moment that it runs to, which is reached as the phase ends. */
  until: number;
}

/** All that every viewer of a room knows, apart from the clock and the track. */
export interface RoomView {
  /** The latest prize draw. */
  draw?: DrawResult;
  id: string;
  name: string;
  phase: Phase;
  viewers: number;
  /** The match on show, from its lock to the end of its payout. */
  current?: MatchCard;
  /** How the match on show ended. */
  ending?: MatchEnding;
  /** The match that takes bets. */
  next?: MatchCard;
  markets: Market[];
  /** Those of several matches that the match on show or the next one belongs to. */
  series: SeriesCard[];
  /** During a vote. */
  ballot?: Ballot;
  /** While the host shows a replay. */
  screening?: Screening;
  queue: QueueLengths;
  /** Who is waiting for a party to start. */
  lobby?: Partygoer[];
  /** A stream's chat can give commands. */
  streamChat?: boolean;
  /** Newest first. */
  recent: MatchSummary[];
}

/** A change to the view. Durations count from its arrival, so no two clocks need agree. */
export type RoomNotice =
  | { kind: 'announce'; match: MatchCard; markets: Market[] }
  | PoolsNotice
  | { kind: 'lock'; root: string }
  | { kind: 'result'; ending: MatchEnding; settled: string[] }
  | { kind: 'cancel'; match: string }
  | { kind: 'series'; series: SeriesCard }
  | { kind: 'abandon'; series: string }
  | { kind: 'ballot'; ballot: Ballot }
  | { kind: 'screening'; screening: Screening }
  | { kind: 'votes'; votes: number[]; chosen?: number }
  | { kind: 'queue'; lengths: QueueLengths }
  /** One who changes their fighter joins again. `left` are badges. */
  | { kind: 'lobby'; joined: Partygoer[]; left: string[] }
  | { kind: 'clear-draw' }
  | { kind: 'replays-deleted'; matches: string[] }
  | { kind: 'stream-chat'; on: boolean }
  | { kind: 'phase'; phase: Phase; secondsLeft: number | null }
  | { kind: 'rename'; name: string }
  | { kind: 'hide-names'; badges: string[] }
  | { kind: 'viewers'; count: number };

interface PoolsNotice {
  kind: 'pools';
  market: string;
  pools: number[];
}

/** Starts a track: the batches after it continue from the keyframe, or else from the beginning. */
export interface TrackNotice {
  kind: 'track';
  /** The time on show as this is sent; negative before the fight starts. */
  seconds: number;
  /** No batch reaches further ahead of the show than this. */
  leadSeconds: number;
  keyframe?: Uint8Array;
}

/** For one guest's eyes. */
export type GuestNotice =
  | { kind: 'guest'; name: string }
  | PoolsNotice
  | ({ kind: 'wallet'; wallet: Wallet } & Settlement)
  /** Those that the guest has not said they have seen, oldest first. */
  | { kind: 'unseen'; settlements: NumberedSettlement[] }
  /** One of the guest's pages has shown every settlement up to this version of their wallet. */
  | { kind: 'seen'; version: number }
  | { kind: 'offer'; offer: PickOffer }
  | EntryNotice;

export type Notice =
  /** It has no wallet if the store cannot say what this guest's is. */
  | { kind: 'welcome'; protocol: number; view: RoomView; wallet?: Wallet; guestName?: string }
  | RoomNotice
  | TrackNotice
  | CrowdNotice
  | GuestNotice;

/** A request's `id` is random hex, the same on a retry. */
export interface Requests {
  identify: { ticket: string };
  bet: Bet & { id: string };
  withdraw: { id: string; market: string };
  seen: { version: number };
  rename: { name: string };
  say: { text: string; id?: string };
  /** An index into `REACTIONS`. */
  react: { reaction: number };
  enter: Application;
  leave: object;
  vote: { ballot: string; option: number };
  pick: { round: number; option: number };
  /** What a player does in a steered match. Its fields are the mode's. */
  steer: Steer;
}

/** `GET api/rooms` */
export interface RoomList {
  rooms: { id: string; name: string; phase: Phase; spectators: number }[];
}

/** `GET api/matches`. For the page after, pass `next` as `?before=`. */
export interface MatchPage {
  matches: MatchSummary[];
  next: string | null;
}
