import { type Kysely, sql } from 'kysely';
import { key, required } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('lessons')
    .addColumn('id', 'text', key)
    .addColumn('basis', 'text', required)
    .addColumn('model', 'text', required)
    .execute();
  // A cache of simulated fights, whose matchups are now named in another way.
  await sql`delete from tallies`.execute(db);
}
