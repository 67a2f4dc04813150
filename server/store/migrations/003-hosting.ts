import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const startingAt = (value: string | number) => (column: ColumnDefinitionBuilder) =>
  column.notNull().defaultTo(value);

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
      .addColumn('room', 'text', (column) => column.notNull().references('rooms.id'))
      .addColumn('guest', 'text', (column) => column.notNull().references('guests.id'))
      .addColumn('status', 'text', required)
      .addPrimaryKeyConstraint('members_key', ['room', 'guest']),
    schema.createIndex('members_by_status').on('members').columns(['room', 'status']),
    schema
      .createTable('site')
      .addColumn('name', 'text', (column) => column.notNull().primaryKey())
      .addColumn('value', 'text', required),
  ];
  for (const statement of statements) await statement.execute();
}
