// Released migrations use these, so none may ever change its meaning.
import type { ColumnDefinitionBuilder } from 'kysely';

type Column = ColumnDefinitionBuilder;

export const required = (column: Column): Column => column.notNull();
export const key = (column: Column): Column => column.notNull().primaryKey();

export const pointsAt =
  (table: string) =>
  (column: Column): Column =>
    column.notNull().references(`${table}.id`);

export const startingAt =
  (value: string | number) =>
  (column: Column): Column =>
    column.notNull().defaultTo(value);
