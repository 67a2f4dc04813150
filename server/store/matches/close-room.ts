import { payBets } from '../betting/payouts.ts';
import type { Database } from '../tables.ts';
import { abandonSeries, runningSeries } from './series.ts';

/** A series would wait for the room to open again, so what is staked on it is refunded. */
export async function closeRoom(db: Database, { room }: { room: string }): Promise<void> {
  for (const { series } of await runningSeries(db, room))
    await abandonSeries(db, { room, id: series.id });
  while ((await payBets(db, { room })).length > 0);
  await db.deleteFrom('streamTokens').where('room', '=', room).execute();
  await db.updateTable('rooms').set({ closedAt: Date.now() }).where('id', '=', room).execute();
}
