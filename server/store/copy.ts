// Copies a whole store between any two databases. It learns the tables from the migrations.
import { type Kysely, sql } from 'kysely';
import { InputError } from '../../shared/input-error.ts';
import { openSqlite } from './connections/sqlite.ts';
import { migrate, requireStore, versionOf } from './migrate.ts';
import { type Database, type Tables } from './tables.ts';

/** Few, because a row may hold a replay. */
const ROWS_AT_ONCE = 100;
/** A running cluster's tables mean nothing to another. */
const LEFT_BEHIND: string[] = ['processes', 'leases', 'secrets'] satisfies (keyof Tables)[];

type Row = Record<string, unknown>;
const untyped = (db: Database) => db as unknown as Kysely<Record<string, Row>>;

/** Each table comes after those that it refers to. */
async function tablesAt(version: string): Promise<string[]> {
  await using model = openSqlite(':memory:');
  await migrate(model, version);
  const ordered = new Set<string>();
  async function add(table: string): Promise<void> {
    const keys = sql<{ table: string }>`select "table" from pragma_foreign_key_list(${table})`;
    for (const parent of (await keys.execute(model)).rows) {
      if (parent.table !== table) await add(parent.table);
    }
    ordered.add(table);
  }
  for (const { name } of await model.introspection.getTables()) await add(name);
  return [...ordered].filter((table) => !LEFT_BEHIND.includes(table));
}

export interface CopyOptions {
  without?: keyof Tables;
  /** If it fails, nothing is copied. */
  beforeCommit?: () => Promise<void>;
}

/**
 * All or nothing, into a database that holds no store. The copy is of the same version as the
 * original, and the next server to open it brings it up to date. Gives the number of rows.
 */
export async function copyStore(
  from: Database,
  to: Database,
  targetName: string,
  { without, beforeCommit }: CopyOptions = {},
): Promise<number> {
  const version = await requireStore(from);
  const tables = (await tablesAt(version)).filter((table) => table !== without);

  return to.transaction().execute(async (target) => {
    if ((await versionOf(target)) !== undefined) {
      throw new InputError(`${targetName} already holds an arena. Give an empty one.`);
    }
    // In a transaction, Kysely's migrator would hide a refusal behind the failure of its next query.
    await target.schema.createTable('trial').addColumn('id', 'text').execute();
    await target.schema.dropTable('trial').execute();
    await migrate(target, version);
    let count = 0;
    for (const table of tables) {
      const rows: Row[] = [];
      const flush = () => untyped(target).insertInto(table).values(rows.splice(0)).execute();
      for await (const row of untyped(from).selectFrom(table).selectAll().stream(ROWS_AT_ONCE)) {
        count++;
        if (rows.push(row) === ROWS_AT_ONCE) await flush();
      }
      if (rows.length > 0) await flush();
    }
    await beforeCommit?.();
    return count;
  });
}
