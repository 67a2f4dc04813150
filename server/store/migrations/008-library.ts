import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder) => column.notNull();

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema
      .alterTable('matches')
      .addColumn('highlights', 'text', (column) => column.notNull().defaultTo('[]')),
    schema
      .createTable('labels')
      .addColumn('label', 'text', required)
      .addColumn('finishedAt', 'bigint', required)
      .addColumn('match', 'text', (column) => column.notNull().references('matches.id'))
      .addColumn('room', 'text', required)
      // With the room in the key, a search never has to leave the index.
      .addPrimaryKeyConstraint('labels_key', ['label', 'finishedAt', 'match', 'room']),
  ];
  for (const statement of statements) await statement.execute();
}
