// What a room's viewers say and see of each other. docs/crowd.md tells it for people.
import type { Partygoer } from '../modes/party/board.ts';

/** In UTF-16 code units, as a text field counts. */
export const MAX_CHAT_LENGTH = 200;
/** A newcomer is sent this many lines. */
export const RECENT_CHAT_LINES = 30;
/** A link to another device lasts this long. */
export const MOVE_MINUTES = 10;
/** They go on the wire by position. */
export const REACTIONS = ['👏', '😂', '😱', '🔥', '😭', '💰'] as const;

export interface ChatLine {
  /** Rises with every line. */
  id: number;
  guest: string;
  name: string;
  text: string;
}

/** What a link to another device would do in the browser that has opened it. */
export interface MovePreview {
  /** The guest whom it brings. */
  name: string;
  /** This browser is that guest already. */
  own: boolean;
  /** The other guest that this browser would stop being. */
  replaces?: string;
}

export interface BigBet {
  name: string;
  outcome: number;
  stake: number;
}

/** The host's settings that a viewer's page acts on. */
export interface HouseRules {
  betting: boolean;
  paused: boolean;
  chat: boolean;
  slowSeconds: number;
  season: number;
}

export type Removal = 'kicked' | 'banned';

export type CrowdNotice =
  | { kind: 'rules'; rules: HouseRules }
  | { kind: 'chat'; lines: ChatLine[] }
  /** All that this guest has said is taken down. */
  | { kind: 'unsay'; guest: string }
  /** How many viewers sent each of `REACTIONS` since the last beat. */
  | { kind: 'reactions'; counts: number[] }
  | { kind: 'big-bets'; match: string; bets: BigBet[] }
  /** The largest gain in a payout. */
  | { kind: 'big-win'; name: string; coins: number }
  /** The last to have entered a fighter since the beat before. */
  | { kind: 'joined'; fighter: Partygoer }
  /** Some of the latest answers to a stream's chat, and how many others there were. */
  | { kind: 'stream-answers'; lines: string[]; more: number }
  /** To one guest, just before their socket is closed. */
  | { kind: 'removed'; why: Removal };
