import type { Kysely } from 'kysely';
import { required } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('records')
    .addColumn('section', 'text', required)
    .addColumn('id', 'text', required)
    .addColumn('wins', 'integer', required)
    .addColumn('losses', 'integer', required)
    .addColumn('draws', 'integer', required)
    .addPrimaryKeyConstraint('records_key', ['section', 'id'])
    .execute();
}
