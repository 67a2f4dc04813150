import type { Kysely } from 'kysely';
import { key, required } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema
      .createTable('measurements')
      .addColumn('id', 'text', key)
      .addColumn('basis', 'text', required)
      .addColumn('duels', 'integer', required)
      .addColumn('royales', 'integer', required),
    schema.createTable('withheld').addColumn('weapon', 'text', key),
  ];
  for (const statement of statements) await statement.execute();
}
