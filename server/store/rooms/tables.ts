import type { Generated } from 'kysely';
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
    createdAt: number;
    closedAt: number | null;
  };
  /** What holds for the whole site. `checked` is the time of the last health check. */
  site: { name: 'address' | 'salt' | 'checked'; value: string };
  /** The ids of the packs' weapons that the host has told the house not to deal. */
  withheld: { weapon: string };
}
