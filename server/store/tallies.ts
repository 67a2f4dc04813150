import type { Database } from './tables.ts';

export interface Tally {
  fights: number;
  /** For each side. */
  wins: number[];
}

export async function tallyOf(db: Database, matchup: string): Promise<Tally | undefined> {
  const row = await db
    .selectFrom('tallies')
    .select(['fights', 'wins'])
    .where('matchup', '=', matchup)
    .executeTakeFirst();
  return row && { fights: row.fights, wins: JSON.parse(row.wins) as number[] };
}

export async function saveTally(db: Database, tally: Tally & { matchup: string }): Promise<void> {
  const row = { ...tally, wins: JSON.stringify(tally.wins) };
  await db
    .insertInto('tallies')
    .values(row)
    .onConflict((conflict) => conflict.column('matchup').doUpdateSet(row))
    .execute();
}
