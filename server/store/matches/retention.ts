import type { Database } from '../tables.ts';
import { unfileMatch } from './labels.ts';

/** Takes old matches out of the library, and says how many. Their bets and records stay. */
export async function expireReplays(
  db: Database,
  { before, limit }: { before: number; limit: number },
): Promise<number> {
  const old = db
    .selectFrom('matches')
    .select('id')
    // Naming the rooms lets their index be used.
    .where('room', 'in', db.selectFrom('rooms').select('id'))
    .where('status', '=', 'finished')
    .where('finishedAt', '<', before)
    .limit(limit);
  const expired = await db
    .updateTable('matches')
    .set({ status: 'expired', drama: null })
    .where('id', 'in', old)
    .returning(['id', 'room', 'mode', 'lineup', 'highlights', 'finishedAt'])
    .$narrowType<{ finishedAt: number }>()
    .execute();
  for (const match of expired) {
    await db.deleteFrom('replays').where('match', '=', match.id).execute();
    await unfileMatch(db, match);
  }
  return expired.length;
}
