import type { Kysely } from 'kysely';
import { key, pointsAt, required, startingAt } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema.alterTable('rooms').addColumn('visibility', 'text', startingAt('listed')),
    schema.alterTable('rooms').addColumn('startingCoins', 'integer', startingAt(1000)),
    schema.alterTable('rooms').addColumn('settings', 'text', startingAt('{}')),
    schema.alterTable('rooms').addColumn('invitation', 'text'),
    schema.alterTable('rooms').addColumn('season', 'integer', startingAt(1)),
    schema.alterTable('rooms').addColumn('closedAt', 'bigint'),
    schema.alterTable('accounts').addColumn('season', 'integer', startingAt(1)),
    schema
      .createTable('members')
      .addColumn('room', 'text', pointsAt('rooms'))
      .addColumn('guest', 'text', pointsAt('guests'))
      .addColumn('status', 'text', required)
      .addPrimaryKeyConstraint('members_key', ['room', 'guest']),
    schema.createIndex('members_by_status').on('members').columns(['room', 'status']),
    schema.createTable('site').addColumn('name', 'text', key).addColumn('value', 'text', required),
  ];
  for (const statement of statements) await statement.execute();
}
