import { createHash } from 'node:crypto';
import type { Database } from './tables.ts';

export interface Guest {
  id: string;
  name: string;
}

// A secret is 256 random bits, so a fast hash is enough to make a stolen database useless.
const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('hex');

export function guestBySecret(db: Database, secret: string): Promise<Guest | undefined> {
  return db
    .selectFrom('guests')
    .select(['id', 'name'])
    .where('secretHash', '=', hashOf(secret))
    .executeTakeFirst();
}

export function guestById(db: Database, id: string): Promise<Guest | undefined> {
  return db.selectFrom('guests').select(['id', 'name']).where('id', '=', id).executeTakeFirst();
}

/** Gives the guest who has this secret, who is the one offered unless there already was one. */
export async function admitGuest(db: Database, offer: Guest & { secret: string }): Promise<Guest> {
  const { id, name, secret } = offer;
  const known = await guestBySecret(db, secret);
  if (known) return known;
  const row = { id, name, secretHash: hashOf(secret), createdAt: Date.now() };
  await db.insertInto('guests').values(row).execute();
  return { id, name };
}

export async function renameGuest(db: Database, { id, name }: Guest): Promise<void> {
  await db.updateTable('guests').set({ name }).where('id', '=', id).execute();
}
