import { type Kysely, sql } from 'kysely';
import { startingAt } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  const statements = [
    schema.alterTable('markets').addColumn('unpriced', 'integer', startingAt(0)),
    schema.alterTable('markets').addColumn('ruledOut', 'text'),
    schema.alterTable('accounts').addColumn('seen', 'bigint', startingAt(0)),
    schema.alterTable('prizes').addColumn('feat', 'text'),
    schema.alterTable('prizes').addColumn('version', 'bigint'),
    schema.createIndex('prizes_by_entry').on('prizes').columns(['room', 'guest', 'version']),
  ];
  for (const statement of statements) await statement.execute();
  // Nobody is shown again what was paid before there was a record of what they had seen.
  await sql`update accounts set seen = version`.execute(db);
  // A market whose house stakes are all zero announced no chances, but its bets were given some.
  await sql`
    update history set chance = 0 where exists (
      select 1 from markets
      where markets."match" = history."match"
        and replace(replace(markets.house, '0', ''), ',', '') = '[]'
        and (markets.kind = 'winner' or markets.outcomes like '%"name":"' || history.pick || '"%')
    )`.execute(db);
}
