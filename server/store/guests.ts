import { createHash } from 'node:crypto';
import type { Database } from './tables.ts';

export interface Guest {
  id: string;
  name: string;
}

// A secret is 256 random bits, so a fast hash is enough to make a stolen database useless.
const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('hex');

export function guestBySecret(db: Database, secret: string): Promise<Guest | undefined> {
  const hash = hashOf(secret);
  const guests = db.selectFrom('guests').select(['id', 'name']);
  const onOtherDevice = db.selectFrom('devices').select('guest').where('secretHash', '=', hash);
  return guests
    .where('secretHash', '=', hash)
    .unionAll(guests.where('id', 'in', onOtherDevice))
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

/** A guest has one code at a time, so a new link also withdraws one that has gone astray. */
export async function offerMove(
  db: Database,
  { guest, code, expiresAt }: { guest: string; code: string; expiresAt: number },
): Promise<void> {
  const offer = { codeHash: hashOf(code), expiresAt };
  await db
    .insertInto('moves')
    .values({ guest, ...offer })
    .onConflict((conflict) => conflict.column('guest').doUpdateSet(offer))
    .execute();
}

/** Spends the code, and makes `secret` lead to its guest too. */
export async function acceptMove(
  db: Database,
  { code, secret }: { code: string; secret: string },
): Promise<Guest | undefined> {
  const move = await db
    .deleteFrom('moves')
    .where('codeHash', '=', hashOf(code))
    .returning(['guest', 'expiresAt'])
    .executeTakeFirst();
  if (!move || move.expiresAt <= Date.now()) return undefined;
  await db
    .insertInto('devices')
    .values({ secretHash: hashOf(secret), guest: move.guest })
    .execute();
  return guestById(db, move.guest);
}
