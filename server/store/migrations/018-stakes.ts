import type { Kysely } from 'kysely';
import { startingAt } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('runs').addColumn('stake', 'integer', startingAt(1)).execute();
  await schema.alterTable('dailies').addColumn('rules', 'integer', startingAt(2)).execute();
}
