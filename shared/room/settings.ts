import { STARTING_COINS } from '../betting/market.ts';
import { DEFAULT_PLAYLIST } from './default-playlist.ts';
import type { Playlist } from './playlist.ts';

/** Anyone finds a listed room, its link opens an unlisted one, and the third kind needs a key. */
export const VISIBILITIES = ['listed', 'unlisted', 'invitation'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export const MAX_BET_SECONDS = 3600;
export const MAX_STARTING_COINS = 1_000_000;
export const MAX_SLOW_SECONDS = 600;
export const MAX_SEASON_DAYS = 365;
export const MAX_ALLOWED_NAMES = 100;

/** All that a host decides about a room. */
export interface RoomSettings {
  name: string;
  visibility: Visibility;
  playlist: Playlist;
  betting: boolean;
  /** Null follows the server's own setting. */
  betSeconds: number | null;
  startingCoins: number;
  /** No match locks. The one on show is played out. */
  paused: boolean;
  chat: boolean;
  /** The least time between one guest's lines of chat. */
  slowSeconds: number;
  wordFilter: boolean;
  /** Names that the word filter lets through. */
  allowedNames: string[];
  approveEntrants: boolean;
  /** Whoever has not yet taken part in the room can only watch. */
  newGuestsLocked: boolean;
  /** How long a season lasts. With null, until the host ends it. */
  seasonDays: number | null;
}

export const SETTING_TITLES: Record<keyof RoomSettings, string> = {
  name: 'Name',
  visibility: 'Who gets in',
  playlist: 'Playlist',
  betting: 'Betting',
  betSeconds: 'Seconds to bet',
  startingCoins: 'Starting coins',
  paused: 'Pause',
  chat: 'Chat and reactions',
  slowSeconds: 'Slow mode',
  wordFilter: 'Word filter',
  allowedNames: 'Allowed names',
  approveEntrants: 'Approve entrants first',
  newGuestsLocked: 'Lock out new guests',
  seasonDays: 'A season lasts',
};

/** Only what a host has changed is stored, so a setting added later starts at its default. */
export const DEFAULT_SETTINGS: Omit<RoomSettings, 'name'> = {
  visibility: 'listed',
  playlist: DEFAULT_PLAYLIST,
  betting: true,
  betSeconds: null,
  startingCoins: STARTING_COINS,
  paused: false,
  chat: true,
  slowSeconds: 0,
  wordFilter: true,
  allowedNames: [],
  approveEntrants: false,
  newGuestsLocked: false,
  seasonDays: null,
};

export const PARTY_PRESETS = {
  friends: { betting: true, chat: true, approveEntrants: false },
  classroom: { betting: false, chat: false, approveEntrants: true, wordFilter: true },
} satisfies Record<string, Partial<RoomSettings>>;
export type PartyPreset = keyof typeof PARTY_PRESETS;

/** `GET api/rooms/ROOM/link` */
export interface RoomLink {
  /** Where others reach the site, if the server knows. It ends in a slash. */
  address: string | null;
  /** From there to the room, with its invitation if it needs one. */
  path: string;
}
