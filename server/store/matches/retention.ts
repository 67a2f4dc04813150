import type { SelectQueryBuilder } from 'kysely';
import type { Database, Tables } from '../tables.ts';
import { unfileMatch } from './labels.ts';

const finished = (db: Database) =>
  db.selectFrom('matches').select('id').where('status', '=', 'finished');

/** Takes matches out of the library, and gives them. Their bets and records stay. */
async function expire(db: Database, chosen: SelectQueryBuilder<Tables, 'matches', { id: string }>) {
  const expired = await db
    .updateTable('matches')
    .set({ status: 'expired', drama: null })
    .where('id', 'in', chosen)
    .returning(['id', 'room', 'mode', 'lineup', 'highlights', 'finishedAt'])
    .$narrowType<{ finishedAt: number }>()
    .execute();
  for (const match of expired) {
    await db.deleteFrom('replays').where('match', '=', match.id).execute();
    await unfileMatch(db, match);
  }
  return expired;
}

/** Gives the room of each old one that went. */
export async function expireReplays(
  db: Database,
  { before, limit }: { before: number; limit: number },
): Promise<string[]> {
  const old = finished(db)
    // Naming the rooms lets their index be used.
    .where('room', 'in', db.selectFrom('rooms').select('id'))
    .where('finishedAt', '<', before)
    .limit(limit);
  const expired = await expire(db, old);
  if (expired.length > 0)
    await db.deleteFrom('libraryWeapons').where('lastFoughtAt', '<', before).execute();
  return expired.map(({ room }) => room);
}

/** Says whether there was one. */
export const deleteReplay = async (db: Database, match: string): Promise<boolean> =>
  (await expire(db, finished(db).where('id', '=', match))).length > 0;
