// What the host's console is told. docs/host-console.md lists the routes.
import type { PartyBoard, Partygoer } from '../modes/party/board.ts';
import type { DrawResult } from '../modes/series-board.ts';
import type { ChatLine } from '../room/crowd.ts';
import type { Phase } from '../room/protocol.ts';
import type { RoomSettings, Visibility } from '../room/settings.ts';

export const MEMBER_STATUSES = ['welcome', 'muted', 'banned'] as const;
export type MemberStatus = (typeof MEMBER_STATUSES)[number];

export interface Person {
  id: string;
  name: string;
  /** None for someone who has only watched. */
  status?: MemberStatus;
  present: boolean;
}

/** `GET api/host/rooms/ROOM/guests` lists these. */
export interface FoundPerson extends Person {
  /** The names that their fighters have had lately, or that were sought. */
  fighters: string[];
}

export interface StagedMatch {
  id: string;
  title: string;
  /** Those that the host gave. */
  names: string[];
  /** All that plays before it, in words. */
  after: string;
}

export interface Health {
  uptimeSeconds: number;
  /** Of one core, lately. */
  cpuShare: number;
  memoryBytes: number;
  /** How late the event loop has been lately, 99 times in 100. */
  lagMs: number;
  /** How long the store took to answer just now. */
  storeMs: number;
  /** What `/healthz` says is wrong, if anything. */
  trouble?: string;
}

/** `GET api/host` */
export interface Overview {
  /** One that no process is answering for has no phase. */
  rooms: {
    id: string;
    name: string;
    phase: Phase | null;
    spectators: number;
    visibility: Visibility;
  }[];
  health: Health;
  /** Where others reach the site, and whether `ARENA_PUBLIC_URL` has the last word on that. */
  address: string | null;
  addressIsFixed: boolean;
  /** Addresses of this machine's, which may or may not be reachable. None if `indirect`. */
  guesses: string[];
  /** This request came by way of a container's published port, a proxy or another machine. */
  indirect: boolean;
  /** Where the server was started for this machine alone: whether the host has let its network in. */
  network: 'closed' | 'open' | null;
  /** For rooms that set none. */
  betSeconds: number;
}

/** `GET api/host/rooms/ROOM` */
export interface RoomReport {
  settings: RoomSettings;
  season: number;
  path: string;
  /** The sides of the match on show, and of the one that takes bets. */
  onShow: string[];
  upNext: string[];
  /** What the host has put on after that: its titles, and in full. */
  staged: string[];
  stagedMatches: StagedMatch[];
  draw?: DrawResult;
  party?: PartyBoard;
  lobby: Partygoer[];
  seasonEndsAt: number | null;
  chat: ChatLine[];
  /** Those who wait for approval. */
  entrants: { guest: string; name: string; face: string }[];
}

export type TwitchStatus = 'off' | 'connecting' | 'reading' | 'answering' | 'no-channel';

/** `GET api/host/rooms/ROOM/stream`. It never holds a token or a key. */
export interface StreamReport {
  channel: string | null;
  status: TwitchStatus;
  hasToken: boolean;
  /** Twitch would not take the token, so the chat is only read. */
  tokenRefused: boolean;
  hasKey: boolean;
  /** Those who are present. */
  chatters: number;
  /** Since the room opened. */
  lines: number;
}
