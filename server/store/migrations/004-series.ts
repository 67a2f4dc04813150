import type { Kysely } from 'kysely';
import { key, pointsAt, required, startingAt } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema
      .createTable('series')
      .addColumn('id', 'text', key)
      .addColumn('room', 'text', pointsAt('rooms'))
      .addColumn('format', 'text', required)
      .addColumn('state', 'text', required)
      .addColumn('match', 'text', required)
      .addColumn('startedAt', 'bigint', required),
    schema.createIndex('series_by_room').on('series').column('room'),
    schema.alterTable('matches').addColumn('steered', 'integer', startingAt(0)),
    schema.alterTable('markets').addColumn('series', 'text'),
    schema.alterTable('markets').addColumn('outcomes', 'text'),
    schema.createIndex('markets_by_series').on('markets').column('series'),
    schema
      .createTable('prizes')
      .addColumn('series', 'text', required)
      .addColumn('guest', 'text', required)
      .addColumn('room', 'text', required)
      .addColumn('coins', 'bigint', required)
      .addColumn('at', 'bigint', required)
      .addPrimaryKeyConstraint('prizes_key', ['series', 'guest']),
    schema.createIndex('prizes_by_room').on('prizes').columns(['room', 'at']),
  ];
  for (const statement of statements) await statement.execute();
}
