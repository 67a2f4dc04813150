import { openAccount, ROOM_ACCOUNTS } from './ledger.ts';
import type { Database } from './tables.ts';

export interface RoomRecord {
  id: string;
  name: string;
}

/** Makes the room and its accounts, unless it is there already. */
export async function openRoom(db: Database, { id, name }: RoomRecord): Promise<void> {
  await db
    .insertInto('rooms')
    .values({ id, name, createdAt: Date.now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  for (const owner of ROOM_ACCOUNTS) await openAccount(db, id, owner);
}
