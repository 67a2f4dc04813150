import { type Kysely, sql } from 'kysely';
import { startingAt } from './columns.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('markets').addColumn('unpriced', 'integer', startingAt(0)).execute();
  // A market whose house stakes are all zero announced no chances, but its bets were given some.
  await sql`
    update history set chance = 0 where exists (
      select 1 from markets
      where markets."match" = history."match"
        and replace(replace(markets.house, '0', ''), ',', '') = '[]'
        and (markets.kind = 'winner' or markets.outcomes like '%"name":"' || history.pick || '"%')
    )`.execute(db);
}
