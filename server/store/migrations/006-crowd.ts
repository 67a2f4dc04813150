import type { Kysely } from 'kysely';
import { key, pointsAt, required, startingAt } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema
      .createTable('standings')
      .addColumn('room', 'text', required)
      .addColumn('guest', 'text', required)
      .addColumn('season', 'integer', required)
      .addColumn('banned', 'integer', required)
      .addColumn('score', 'bigint', required)
      .addColumn('bets', 'integer', required)
      .addColumn('wins', 'integer', required)
      .addColumn('streak', 'integer', required)
      .addColumn('bestStreak', 'integer', required)
      .addPrimaryKeyConstraint('standings_key', ['room', 'guest', 'season']),
    schema
      .createIndex('standings_by_score')
      .on('standings')
      .columns(['room', 'season', 'banned', 'score', 'guest']),
    schema
      .createTable('history')
      .addColumn('room', 'text', required)
      .addColumn('guest', 'text', required)
      .addColumn('number', 'bigint', required)
      .addColumn('at', 'bigint', required)
      .addColumn('season', 'integer', required)
      .addColumn('match', 'text', required)
      .addColumn('pick', 'text', required)
      .addColumn('chance', 'double precision', required)
      .addColumn('stake', 'bigint', required)
      .addColumn('paid', 'bigint', required)
      .addColumn('verdict', 'text', required)
      .addColumn('coins', 'bigint', required)
      .addPrimaryKeyConstraint('history_key', ['room', 'guest', 'number']),
    schema
      .createTable('devices')
      .addColumn('secretHash', 'text', key)
      .addColumn('guest', 'text', pointsAt('guests')),
    schema
      .createTable('moves')
      .addColumn('guest', 'text', (column) => key(column).references('guests.id'))
      .addColumn('codeHash', 'text', (column) => column.notNull().unique())
      .addColumn('expiresAt', 'bigint', required),
    schema.alterTable('records').addColumn('rating', 'double precision', startingAt(1500)),
    schema
      .createTable('meetings')
      .addColumn('weapon', 'text', required)
      .addColumn('rival', 'text', required)
      .addColumn('wins', 'integer', required)
      .addColumn('losses', 'integer', required)
      .addColumn('draws', 'integer', required)
      .addPrimaryKeyConstraint('meetings_key', ['weapon', 'rival']),
    schema.alterTable('tallies').addColumn('firstBloods', 'text', startingAt('[]')),
    schema.alterTable('tallies').addColumn('lengths', 'text', startingAt('[]')),
  ];
  for (const statement of statements) await statement.execute();
}
