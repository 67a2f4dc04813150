// The little SQL that differs between the two databases. No statement here grows with its rows.
import { crc32 } from 'node:zlib';
import { type Insertable, sql, type InsertObject } from 'kysely';
import type { Database, Tables } from '../tables.ts';

/** Comes out as `?` or `$1`, and so tells the two databases apart. */
const PARAMETER = sql`${0}`;
const isSqlite = (db: Database): boolean => PARAMETER.compile(db).sql === '?';

/** The condition that a text column holds one of these values. */
export function oneOf(db: Database, column: string, values: Iterable<string>) {
  const list = [...new Set(values)];
  return isSqlite(db)
    ? sql<boolean>`${sql.ref(column)} in (select value from json_each(${JSON.stringify(list)}))`
    : sql<boolean>`${sql.ref(column)} = any(${list}::text[])`;
}

/**
 * Waits for other transactions that hold any of these names, and holds them until this one ends.
 * All take theirs in the same order, so none deadlock. SQLite has one writer, and needs no locks.
 */
export async function holdLocks(db: Database, names: Iterable<string>): Promise<void> {
  if (isSqlite(db)) return;
  const keys = [...new Set(names)].map((name) => crc32(name)).toSorted((a, b) => a - b);
  // Far from the number that claims the database, which has 32 bits.
  await sql`select pg_advisory_xact_lock(-1 - key) from unnest(${keys}::bigint[]) as key`.execute(
    db,
  );
}

type Column<Table extends keyof Tables> = keyof Tables[Table] & string;

/**
 * Inserts rows that all have the same columns. With `key`, a row that is there already has its other
 * columns replaced. No two of the rows may have one key.
 */
export async function writeRows<Table extends keyof Tables>(
  db: Database,
  table: Table,
  rows: readonly Insertable<Tables[Table]>[],
  key?: Column<Table>[],
): Promise<void> {
  if (!rows[0]) return;
  const names = Object.keys(rows[0]) as (Column<Table> & keyof (typeof rows)[number])[];
  const columns = sql.join(names.map((name) => sql.id(name)));
  const source = isSqlite(db)
    ? sql`${sql.join(names.map((_, i) => sql`value ->> ${sql.lit(i)}`))}
        from json_each(${JSON.stringify(rows.map((row) => names.map((name) => row[name])))})`
    : sql`${columns} from json_populate_recordset(null::${sql.id(table)}, ${JSON.stringify(rows)})`;
  const changes = names
    .filter((name) => !key?.includes(name))
    .map((name) => sql`${sql.id(name)} = ${sql.id('excluded', name)}`);
  const onConflict = key
    ? sql`on conflict (${sql.join(key.map((name) => sql.id(name)))}) do update set ${sql.join(changes)}`
    : sql``;
  // Without a `where`, SQLite would take that `on` for part of a join.
  await sql`insert into ${sql.id(table)} (${columns}) select ${source} where true ${onConflict}`.execute(
    db,
  );
}

/** Inserts a row, unless one with its key is there. */
export async function insertNew<Table extends keyof Tables>(
  db: Database,
  table: Table,
  row: InsertObject<Tables, Table>,
): Promise<void> {
  await db
    .insertInto(table)
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
