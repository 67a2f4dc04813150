import type { Kysely } from 'kysely';
import { key, required } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema.alterTable('matches').addColumn('title', 'text'),
    schema.alterTable('matches').addColumn('drama', 'integer'),
    schema.createIndex('matches_by_drama').on('matches').columns(['drama', 'id']),
    schema.createIndex('matches_by_series').on('matches').column('series'),
    schema
      .createTable('pictures')
      .addColumn('id', 'text', key)
      .addColumn('bytes', 'bytea', required),
  ];
  for (const statement of statements) await statement.execute();
}
