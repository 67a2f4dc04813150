import { Migrator } from 'kysely/migration';
import * as arena from './migrations/001-arena.ts';
import * as records from './migrations/002-records.ts';
import * as hosting from './migrations/003-hosting.ts';
import * as series from './migrations/004-series.ts';
import * as runs from './migrations/005-runs.ts';
import * as crowd from './migrations/006-crowd.ts';
import type { Database } from './tables.ts';

/** They run in order of name. One that has been released is never changed. */
const MIGRATIONS = {
  '001-arena': arena,
  '002-records': records,
  '003-hosting': hosting,
  '004-series': series,
  '005-runs': runs,
  '006-crowd': crowd,
};

export async function migrate(db: Database): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw error;
}
