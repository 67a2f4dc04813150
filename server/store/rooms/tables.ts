import type { Generated } from 'kysely';
import type { Line } from '../../../shared/modes/lines.ts';
import type { Visibility } from '../../../shared/room/settings.ts';

export interface RoomTables {
  rooms: {
    id: string;
    name: string;
    visibility: Generated<Visibility>;
    startingCoins: Generated<number>;
    /** Those that no query needs. */
    settings: Generated<string>;
    invitation: string | null;
    season: Generated<number>;
    seasonEndsAt: number | null;
    /** How its latest prize draw came out. */
    draw: string | null;
    createdAt: number;
    closedAt: number | null;
  };
  /** What holds for the whole site. `checked` is the time of the last health check. */
  site: { name: 'address' | 'salt' | 'checked'; value: string };
  /** The ids of the packs' weapons that the host has told the house not to deal. */
  withheld: { weapon: string };
  /** A room's queue, in the order of `turn`. */
  entrants: {
    room: string;
    guest: string;
    line: Line;
    name: string;
    face: string;
    weapon: string | null;
    held: number;
    turn: number;
  };
  /** What the host has staged, until its first match locks. `id` becomes that of its series. */
  staged: { room: string; id: string; number: number; booking: string };
  /** How a stream's chat reaches a room. */
  streams: { room: string; channel: string | null; keyHash: string | null };
  /** Apart, so that no backup holds them. */
  streamTokens: { room: string; token: string };
}
