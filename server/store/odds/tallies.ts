import { writeRows } from '../connections/dialects.ts';
import type { Database } from '../tables.ts';

export interface Tally {
  fights: number;
  /** For each side. */
  wins: number[];
  firstBloods: number[];
  /** For each of `LENGTHS`. */
  lengths: number[];
}

export async function tallyOf(db: Database, matchup: string): Promise<Tally | undefined> {
  const row = await db
    .selectFrom('tallies')
    .select(['fights', 'wins', 'firstBloods', 'lengths'])
    .where('matchup', '=', matchup)
    .executeTakeFirst();
  if (!row) return undefined;
  const { fights, wins, firstBloods, lengths } = row;
  const read = (text: string) => JSON.parse(text) as number[];
  return { fights, wins: read(wins), firstBloods: read(firstBloods), lengths: read(lengths) };
}

export async function saveTally(db: Database, tally: Tally & { matchup: string }): Promise<void> {
  const row = {
    ...tally,
    wins: JSON.stringify(tally.wins),
    firstBloods: JSON.stringify(tally.firstBloods),
    lengths: JSON.stringify(tally.lengths),
  };
  await writeRows(db, 'tallies', [row], ['matchup']);
}
