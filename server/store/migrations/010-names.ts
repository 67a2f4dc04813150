// Makes guests' names unique. Of those who shared one, the oldest guest keeps it.
import { type Kysely, sql } from 'kysely';
import { keyOf, numberNamesakes } from '../../../shared/name-list/namesakes.ts';
import { tidyName } from '../../../shared/names.ts';
import { nameFor } from '../../guests/names.ts';
import { startingAt } from './columns.ts';

const ROWS_AT_ONCE = 500;

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('guests').addColumn('nameKey', 'text', startingAt('')).execute();
  const { rows: guests } = await sql<{ id: string; name: string }>`
    select id, name from guests order by "createdAt", id`.execute(db);
  const names = numberNamesakes(guests.map(({ id, name }) => tidyName(name) ?? nameFor(id)));
  const changes = names.map((name, i) => sql`(${guests[i]?.id}, ${name}, ${keyOf(name)})`);
  for (let from = 0; from < changes.length; from += ROWS_AT_ONCE) {
    await sql`
      update guests set name = changed.column2, "nameKey" = changed.column3
      from (values ${sql.join(changes.slice(from, from + ROWS_AT_ONCE))}) as changed
      where changed.column1 = guests.id`.execute(db);
  }
  await db.schema.createIndex('guests_by_name').unique().on('guests').column('nameKey').execute();
}
