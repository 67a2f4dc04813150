import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  for (const column of ['luck', 'draft', 'network']) {
    await schema.alterTable('runs').addColumn(column, 'text').execute();
  }
}
