import type { Kysely } from 'kysely';
import { key, required } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema
      .createTable('processes')
      .addColumn('id', 'text', key)
      .addColumn('beats', 'bigint', required),
    schema
      .createTable('leases')
      .addColumn('room', 'text', (column) => key(column).references('rooms.id'))
      .addColumn('holder', 'text')
      .addColumn('epoch', 'bigint', required),
    schema
      .createTable('secrets')
      .addColumn('name', 'text', key)
      .addColumn('value', 'text', required),
  ];
  for (const statement of statements) await statement.execute();
}
