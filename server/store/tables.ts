import type { Kysely } from 'kysely';
import type { BettingTables } from './betting/tables.ts';
import type { FighterTables } from './fighters/tables.ts';
import type { MatchTables } from './matches/tables.ts';
import type { OddsTables } from './odds/tables.ts';
import type { GuestTables } from './people/tables.ts';
import type { ClusterTables } from './rooms/leases.ts';
import type { RoomTables } from './rooms/tables.ts';
import type { RunTables } from './runs/tables.ts';

/** Times are milliseconds since 1970. Lists and objects are JSON text, the same in any database. */
export interface Tables
  extends
    RoomTables,
    GuestTables,
    BettingTables,
    FighterTables,
    MatchTables,
    OddsTables,
    RunTables,
    ClusterTables {}

export type Database = Kysely<Tables>;
