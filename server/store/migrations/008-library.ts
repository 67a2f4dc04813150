import type { Kysely } from 'kysely';
import { pointsAt, required, startingAt } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema.alterTable('matches').addColumn('highlights', 'text', startingAt('[]')),
    schema
      .createTable('labels')
      .addColumn('label', 'text', required)
      .addColumn('finishedAt', 'bigint', required)
      .addColumn('match', 'text', pointsAt('matches'))
      .addColumn('room', 'text', required)
      // With the room in the key, a search never has to leave the index.
      .addPrimaryKeyConstraint('labels_key', ['label', 'finishedAt', 'match', 'room']),
  ];
  for (const statement of statements) await statement.execute();
}
