import { sql } from 'kysely';
import { DEFAULT_MIGRATION_TABLE, Migrator } from 'kysely/migration';
import * as arena from './migrations/001-arena.ts';
import * as records from './migrations/002-records.ts';
import * as hosting from './migrations/003-hosting.ts';
import * as series from './migrations/004-series.ts';
import * as runs from './migrations/005-runs.ts';
import * as crowd from './migrations/006-crowd.ts';
import * as cluster from './migrations/007-cluster.ts';
import * as library from './migrations/008-library.ts';
import * as receipts from './migrations/009-receipts.ts';
import * as names from './migrations/010-names.ts';
import * as search from './migrations/011-search.ts';
import * as dailies from './migrations/012-dailies.ts';
import * as odds from './migrations/013-odds.ts';
import * as ledger from './migrations/014-ledger.ts';
import * as packWeapons from './migrations/015-pack-weapons.ts';
import * as fighters from './migrations/016-fighters.ts';
import * as studio from './migrations/017-studio.ts';
import * as stakes from './migrations/018-stakes.ts';
import * as draws from './migrations/019-draws.ts';
import type { Database } from './tables.ts';

/** They run in order of name. One that has been released is never changed. */
const MIGRATIONS = {
  '001-arena': arena,
  '002-records': records,
  '003-hosting': hosting,
  '004-series': series,
  '005-runs': runs,
  '006-crowd': crowd,
  '007-cluster': cluster,
  '008-library': library,
  '009-receipts': receipts,
  '010-names': names,
  '011-search': search,
  '012-dailies': dailies,
  '013-odds': odds,
  '014-ledger': ledger,
  '015-pack-weapons': packWeapons,
  '016-fighters': fighters,
  '017-studio': studio,
  '018-stakes': stakes,
  '019-draws': draws,
};

export const LATEST_VERSION = Object.keys(MIGRATIONS).at(-1);

/** The name of the last migration that a database has had, if it holds a store at all. */
export async function versionOf(db: Database): Promise<string | undefined> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === DEFAULT_MIGRATION_TABLE)) return undefined;
  const last = sql<{
    name: string | null;
  }>`select max(name) as name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`;
  const name = (await last.execute(db)).rows[0]?.name ?? undefined;
  if (name === undefined || name in MIGRATIONS) return name;
  throw new Error('it was made by a later release than this one');
}

/** The same, for a database that has to hold one. */
export async function requireStore(db: Database): Promise<string> {
  const version = await versionOf(db);
  if (version === undefined) throw new Error('it holds no arena');
  return version;
}

/** Brings a database up to date, or only as far as `version`. */
export async function migrate(db: Database, version?: string): Promise<void> {
  // Kysely would call the store of a later release corrupted.
  await versionOf(db);
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const migrator = new Migrator({ db, provider });
  const { error } = await (version ? migrator.migrateTo(version) : migrator.migrateToLatest());
  if (error) throw error;
}
