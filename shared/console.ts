// What the host's console is told. docs/host-console.md lists the routes.
import type { ChatLine } from './crowd.ts';
import type { Phase } from './protocol.ts';
import type { RoomSettings, Visibility } from './room-settings.ts';

export const MEMBER_STATUSES = ['welcome', 'muted', 'banned'] as const;
export type MemberStatus = (typeof MEMBER_STATUSES)[number];

export interface Person {
  id: string;
  name: string;
  /** None for someone who has only watched. */
  status?: MemberStatus;
  present: boolean;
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
  /** Addresses of this machine's, which may or may not be reachable. */
  guesses: string[];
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
  /** What the host has put on after that. */
  staged: string[];
  chat: ChatLine[];
  /** Those who wait for approval. */
  entrants: { guest: string; name: string; face: string }[];
}
