import { writeRows } from '../connections/dialects.ts';
import type { Database } from '../tables.ts';

export interface StreamSettings {
  /** On Twitch. */
  channel: string | null;
  token: string | null;
  /** Of the key that lets another platform's bot post lines. */
  keyHash: string | null;
}

export async function streamOf(db: Database, room: string): Promise<StreamSettings> {
  const row = await db
    .selectFrom('streams')
    .leftJoin('streamTokens', 'streamTokens.room', 'streams.room')
    .select(['channel', 'keyHash', 'token'])
    .where('streams.room', '=', room)
    .executeTakeFirst();
  return row ?? { channel: null, token: null, keyHash: null };
}

/** Changes what is given, and gives all of it. */
export async function configureStream(
  db: Database,
  { room, ...change }: { room: string } & Partial<StreamSettings>,
): Promise<StreamSettings> {
  const { token, ...rest } = { ...(await streamOf(db, room)), ...change };
  await writeRows(db, 'streams', [{ room, ...rest }], ['room']);
  await db.deleteFrom('streamTokens').where('room', '=', room).execute();
  if (token !== null) await db.insertInto('streamTokens').values({ room, token }).execute();
  return { token, ...rest };
}
