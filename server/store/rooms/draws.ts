import type { DrawResult } from '../../../shared/modes/series-board.ts';
import { withReplays } from '../betting/history.ts';
import type { Database } from '../tables.ts';

export async function saveDraw(db: Database, room: string, draw: DrawResult): Promise<void> {
  await db
    .updateTable('rooms')
    .set({ draw: JSON.stringify(draw) })
    .where('id', '=', room)
    .execute();
}

export async function clearDraw(db: Database, room: string): Promise<void> {
  await db.updateTable('rooms').set({ draw: null }).where('id', '=', room).execute();
}

/** There is none once its replay has been deleted. */
export async function latestDraw(db: Database, room: string): Promise<DrawResult | undefined> {
  const row = await db.selectFrom('rooms').select('draw').where('id', '=', room).executeTakeFirst();
  if (!row?.draw) return undefined;
  const draw = JSON.parse(row.draw) as DrawResult;
  return (await withReplays(db, [draw.match])).size > 0 ? draw : undefined;
}
