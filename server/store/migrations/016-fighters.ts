import type { Kysely } from 'kysely';
import { key, required } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const inRoom = (table: string) => schema.createTable(table).addColumn('room', 'text', required);
  const statements = [
    inRoom('entrants')
      .addColumn('guest', 'text', required)
      .addColumn('line', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('face', 'text', required)
      .addColumn('weapon', 'text')
      .addColumn('held', 'integer', required)
      .addColumn('turn', 'bigint', required)
      .addPrimaryKeyConstraint('entrants_key', ['room', 'guest']),
    inRoom('staged')
      .addColumn('id', 'text', key)
      .addColumn('number', 'integer', required)
      .addColumn('booking', 'text', required),
    inRoom('fighters')
      .addColumn('badge', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('face', 'text', required)
      .addColumn('weapon', 'text')
      .addColumn('fights', 'integer', required)
      .addColumn('wins', 'integer', required)
      .addColumn('best', 'text', required)
      .addPrimaryKeyConstraint('fighters_key', ['room', 'badge']),
    inRoom('fighterSeasons')
      .addColumn('badge', 'text', required)
      .addColumn('season', 'integer', required)
      .addColumn('points', 'integer', required)
      .addColumn('fights', 'integer', required)
      .addColumn('wins', 'integer', required)
      .addColumn('at', 'bigint', required)
      .addPrimaryKeyConstraint('fighter_seasons_key', ['room', 'badge', 'season']),
    schema
      .createIndex('fighters_by_points')
      .on('fighterSeasons')
      .columns(['room', 'season', 'points']),
    inRoom('rivalries')
      .addColumn('badge', 'text', required)
      .addColumn('rival', 'text', required)
      .addColumn('wins', 'integer', required)
      .addColumn('losses', 'integer', required)
      .addPrimaryKeyConstraint('rivalries_key', ['room', 'badge', 'rival']),
    inRoom('titles')
      .addColumn('kind', 'text', required)
      .addColumn('number', 'integer', required)
      .addColumn('badge', 'text', required)
      .addColumn('rival', 'text')
      .addColumn('inARow', 'integer', required)
      .addColumn('match', 'text', required)
      .addPrimaryKeyConstraint('titles_key', ['room', 'kind', 'number']),
    schema.createIndex('titles_by_badge').on('titles').columns(['room', 'badge']),
    schema
      .createTable('streams')
      .addColumn('room', 'text', key)
      .addColumn('channel', 'text')
      .addColumn('keyHash', 'text'),
    schema
      .createTable('streamTokens')
      .addColumn('room', 'text', key)
      .addColumn('token', 'text', required),
    schema.alterTable('rooms').addColumn('seasonEndsAt', 'bigint'),
  ];
  for (const statement of statements) await statement.execute();
}
