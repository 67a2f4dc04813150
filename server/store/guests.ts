import { createHash, randomInt } from 'node:crypto';
import { numbered } from '../../shared/names.ts';
import { keyOf } from '../guests/namesakes.ts';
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

/** A namesake gets the lowest free number up to this. Beyond it, one is drawn at random. */
const NUMBERS_IN_ORDER = 20;

/** The name that a guest asks for, with a number if it or a look-alike is another guest's. */
async function freeName(db: Database, { id, name }: Guest) {
  for (let attempt = 1; ; attempt++) {
    const beyond = attempt - NUMBERS_IN_ORDER;
    const number = beyond > 0 ? randomInt(attempt, 100 * 2 ** beyond) : attempt;
    const offered = attempt === 1 ? name : numbered(name, number);
    const nameKey = keyOf(offered);
    const holder = await db
      .selectFrom('guests')
      .select('id')
      .where('nameKey', '=', nameKey)
      .executeTakeFirst();
    if (!holder || holder.id === id) return { name: offered, nameKey };
  }
}

/** Gives the guest who has this secret, who is the one offered unless there already was one. */
export async function admitGuest(db: Database, offer: Guest & { secret: string }): Promise<Guest> {
  const { id, secret } = offer;
  const known = await guestBySecret(db, secret);
  if (known) return known;
  const { name, nameKey } = await freeName(db, offer);
  const row = { id, name, nameKey, secretHash: hashOf(secret), createdAt: Date.now() };
  await db.insertInto('guests').values(row).execute();
  return { id, name };
}

/** Gives the name as it is kept. */
export async function renameGuest(db: Database, guest: Guest): Promise<string> {
  const free = await freeName(db, guest);
  await db.updateTable('guests').set(free).where('id', '=', guest.id).execute();
  return free.name;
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

/** The guest whom a code would bring, if it still works. */
export function guestByMoveCode(db: Database, code: string): Promise<Guest | undefined> {
  return db
    .selectFrom('moves')
    .innerJoin('guests', 'guests.id', 'moves.guest')
    .select(['guests.id', 'guests.name'])
    .where('codeHash', '=', hashOf(code))
    .where('expiresAt', '>', Date.now())
    .executeTakeFirst();
}

/** Spends the code, and makes `secret` lead to its guest too. */
export async function acceptMove(
  db: Database,
  { code, secret }: { code: string; secret: string },
): Promise<Guest | undefined> {
  const guest = await guestByMoveCode(db, code);
  if (!guest) return undefined;
  await db.deleteFrom('moves').where('guest', '=', guest.id).execute();
  await db
    .insertInto('devices')
    .values({ secretHash: hashOf(secret), guest: guest.id })
    .execute();
  return guest;
}
