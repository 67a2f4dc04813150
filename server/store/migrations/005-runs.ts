import type { Kysely } from 'kysely';
import { key, pointsAt, required } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema
      .createTable('cardSets')
      .addColumn('id', 'text', key)
      .addColumn('content', 'text', required),
    schema
      .createTable('dailies')
      .addColumn('day', 'text', key)
      .addColumn('secret', 'text', required)
      .addColumn('cardSet', 'text', pointsAt('cardSets')),
    schema
      .createTable('runs')
      .addColumn('id', 'text', key)
      .addColumn('guest', 'text', pointsAt('guests'))
      .addColumn('day', 'text')
      .addColumn('secret', 'text', required)
      .addColumn('commitment', 'text', required)
      .addColumn('cardSet', 'text', pointsAt('cardSets'))
      .addColumn('rules', 'integer', required)
      .addColumn('engine', 'integer', required)
      .addColumn('version', 'integer', required)
      .addColumn('state', 'text', required)
      .addColumn('cleared', 'integer', required)
      .addColumn('score', 'double precision', required)
      .addColumn('startedAt', 'bigint', required)
      .addColumn('endedAt', 'bigint')
      .addUniqueConstraint('one_daily_each', ['guest', 'day']),
    schema.createIndex('runs_by_guest').on('runs').columns(['guest', 'startedAt']),
    schema.createIndex('runs_by_rank').on('runs').columns(['day', 'cleared', 'score']),
    schema
      .createTable('runMoves')
      .addColumn('run', 'text', pointsAt('runs'))
      .addColumn('version', 'integer', required)
      .addColumn('choice', 'text', required)
      .addPrimaryKeyConstraint('run_moves_key', ['run', 'version']),
    schema
      .createTable('runRounds')
      .addColumn('run', 'text', pointsAt('runs'))
      .addColumn('round', 'integer', required)
      .addColumn('result', 'text', required)
      .addColumn('replay', 'bytea', required)
      .addColumn('playedAt', 'bigint', required)
      .addPrimaryKeyConstraint('run_rounds_key', ['run', 'round']),
  ];
  for (const statement of statements) await statement.execute();
}
