import type { Kysely } from 'kysely';
import type { BettingTables } from './betting-tables.ts';
import type { GuestTables } from './guest-tables.ts';
import type { MatchTables } from './match-tables.ts';
import type { OddsTables } from './odds-tables.ts';
import type { RoomTables } from './room-tables.ts';
import type { ClusterTables } from './leases.ts';
import type { RunTables } from './run-tables.ts';

/** Times are milliseconds since 1970. Lists and objects are JSON text, the same in any database. */
export interface Tables
  extends
    RoomTables,
    GuestTables,
    BettingTables,
    MatchTables,
    OddsTables,
    RunTables,
    ClusterTables {}

export type Database = Kysely<Tables>;
