import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder) => column.notNull();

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
