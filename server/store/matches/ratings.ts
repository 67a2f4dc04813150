import { AVERAGE_RATING, type Meeting } from '../../../shared/api/ratings.ts';
import type { Side } from '../../../shared/content/side.ts';
import type { Database } from '../tables.ts';

/** Elo's K: the most that one duel moves a rating. */
const MOST_POINTS = 24;
/** A lead of this many points means odds of ten to one. */
const POINTS_PER_TENFOLD = 400;

/** Moves the ratings of a duel's two weapons, whose records must be there, and notes the meeting. */
export async function rateDuel(
  db: Database,
  lineup: readonly Side[],
  winner: number | null,
): Promise<void> {
  const [first, second] = lineup.map(({ fighters }) => fighters[0]?.weapon?.id);
  if (first === undefined || second === undefined || first === second) return;
  const ratingOf = async (id: string) => {
    const row = await db
      .selectFrom('records')
      .select('rating')
      .where((record) => record.and({ section: 'weapons', id }))
      .executeTakeFirst();
    return row?.rating ?? AVERAGE_RATING;
  };
  const lead = (await ratingOf(first)) - (await ratingOf(second));
  const expected = 1 / (1 + 10 ** (-lead / POINTS_PER_TENFOLD));
  const gain = MOST_POINTS * ((winner === null ? 0.5 : 1 - winner) - expected);

  const corners = [
    { weapon: first, rival: second, side: 0, points: gain },
    { weapon: second, rival: first, side: 1, points: -gain },
  ];
  for (const { weapon, rival, side, points } of corners) {
    const result = winner === null ? 'draws' : winner === side ? 'wins' : 'losses';
    await db
      .updateTable('records')
      .set((row) => ({ rating: row('rating', '+', points) }))
      .where((row) => row.and({ section: 'weapons', id: weapon }))
      .execute();
    await db
      .insertInto('meetings')
      .values({ weapon, rival, wins: 0, losses: 0, draws: 0, [result]: 1 })
      .onConflict((conflict) =>
        conflict
          .columns(['weapon', 'rival'])
          .doUpdateSet((row) => ({ [result]: row(`meetings.${result}`, '+', 1) })),
      )
      .execute();
  }
}

/** How a weapon has fared against each that it has met. */
export function meetingsOf(db: Database, weapon: string): Promise<Meeting[]> {
  return db
    .selectFrom('meetings')
    .select(['rival', 'wins', 'losses', 'draws'])
    .where('weapon', '=', weapon)
    .orderBy('rival')
    .execute();
}
