import { type Kysely, sql } from 'kysely';
import { key, pointsAt, required } from './columns.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema
      .createTable('rooms')
      .addColumn('id', 'text', key)
      .addColumn('name', 'text', required)
      .addColumn('createdAt', 'bigint', required),
    schema
      .createTable('guests')
      .addColumn('id', 'text', key)
      .addColumn('secretHash', 'text', (column) => column.notNull().unique())
      .addColumn('name', 'text', required)
      .addColumn('createdAt', 'bigint', required),
    schema
      .createTable('accounts')
      .addColumn('room', 'text', pointsAt('rooms'))
      .addColumn('owner', 'text', required)
      .addColumn('balance', 'bigint', required)
      .addColumn('version', 'bigint', required)
      .addPrimaryKeyConstraint('accounts_key', ['room', 'owner'])
      .addCheckConstraint('no_overdraft', sql`balance >= 0 or owner in ('mint', 'house')`),
    schema
      .createTable('entries')
      .addColumn('room', 'text', required)
      .addColumn('owner', 'text', required)
      .addColumn('version', 'bigint', required)
      .addColumn('amount', 'bigint', required)
      .addColumn('counterpart', 'text', required)
      .addColumn('reason', 'text', required)
      .addColumn('market', 'text')
      .addColumn('at', 'bigint', required)
      .addPrimaryKeyConstraint('entries_key', ['room', 'owner', 'version'])
      .addForeignKeyConstraint('entries_account', ['room', 'owner'], 'accounts', ['room', 'owner']),
    schema
      .createTable('matches')
      .addColumn('id', 'text', key)
      .addColumn('room', 'text', pointsAt('rooms'))
      .addColumn('series', 'text', required)
      .addColumn('mode', 'text', required)
      .addColumn('status', 'text', required)
      .addColumn('engine', 'integer', required)
      .addColumn('lineup', 'text', required)
      .addColumn('spec', 'text')
      .addColumn('secret', 'text', required)
      .addColumn('commitment', 'text', required)
      .addColumn('root', 'text')
      .addColumn('winner', 'integer')
      .addColumn('seconds', 'double precision')
      .addColumn('announcedAt', 'bigint', required)
      .addColumn('finishedAt', 'bigint'),
    schema.createIndex('matches_by_time').on('matches').columns(['status', 'finishedAt', 'id']),
    schema
      .createIndex('matches_by_room')
      .on('matches')
      .columns(['room', 'status', 'finishedAt', 'id']),
    schema
      .createTable('replays')
      .addColumn('match', 'text', (column) => key(column).references('matches.id'))
      .addColumn('bytes', 'bytea', required),
    schema
      .createTable('markets')
      .addColumn('id', 'text', key)
      .addColumn('room', 'text', pointsAt('rooms'))
      .addColumn('match', 'text', pointsAt('matches'))
      .addColumn('kind', 'text', required)
      .addColumn('status', 'text', required)
      .addColumn('chances', 'text', required)
      .addColumn('house', 'text', required)
      .addColumn('outcome', 'integer'),
    schema.createIndex('markets_by_match').on('markets').column('match'),
    schema
      .createTable('bets')
      .addColumn('market', 'text', pointsAt('markets'))
      .addColumn('guest', 'text', pointsAt('guests'))
      .addColumn('room', 'text', required)
      .addColumn('outcome', 'integer', required)
      .addColumn('stake', 'bigint', (column) => column.notNull().check(sql`stake > 0`))
      .addColumn('nonce', 'text', required)
      .addColumn('placedAt', 'bigint', required)
      .addColumn('paid', 'bigint')
      .addPrimaryKeyConstraint('bets_key', ['market', 'guest']),
    schema.createIndex('bets_by_wallet').on('bets').columns(['room', 'guest', 'paid']),
    schema
      .createTable('slips')
      .addColumn('market', 'text', pointsAt('markets'))
      .addColumn('guest', 'text', required)
      .addColumn('id', 'text', required)
      .addPrimaryKeyConstraint('slips_key', ['market', 'guest', 'id']),
    schema
      .createTable('tallies')
      .addColumn('matchup', 'text', key)
      .addColumn('fights', 'integer', required)
      .addColumn('wins', 'text', required),
  ];
  for (const statement of statements) await statement.execute();
}
