import { randomInt } from 'node:crypto';
import { keyOf } from '../../../shared/name-list/namesakes.ts';
import { numbered } from '../../../shared/names.ts';
import { hashOf } from '../../ids.ts';
import { oneOf, writeRows } from '../connections/dialects.ts';
import type { Database } from '../tables.ts';

export interface Guest {
  id: string;
  name: string;
}

export async function guestsBySecretHash(
  db: Database,
  hashes: string[],
): Promise<(Guest | undefined)[]> {
  const onOtherDevices = db
    .selectFrom('devices')
    .innerJoin('guests', 'guests.id', 'devices.guest')
    .select(['id', 'name', 'devices.secretHash'])
    .where(oneOf(db, 'devices.secretHash', hashes));
  const rows = await db
    .selectFrom('guests')
    .select(['id', 'name', 'secretHash'])
    .where(oneOf(db, 'secretHash', hashes))
    .unionAll(onOtherDevices)
    .execute();
  const byHash = new Map(rows.map(({ secretHash, ...guest }) => [secretHash, guest]));
  return hashes.map((hash) => byHash.get(hash));
}

export const guestsIn = (keys: readonly { guest: string }[]): string[] =>
  keys.map(({ guest }) => guest);

/** A namesake gets the lowest free number up to this. Beyond it, one is drawn at random. */
const NUMBERS_IN_ORDER = 20;

/** Gives guests the names that they ask for, with a number where that or a look-alike is another's. */
async function freeNames(
  db: Database,
  guests: readonly Guest[],
): Promise<Map<string, Guest & { nameKey: string }>> {
  const named = new Map<string, Guest & { nameKey: string }>();
  const holders = new Map<string, string>();
  for (let attempt = 1, waiting = guests; waiting.length > 0; attempt++) {
    const beyond = attempt - NUMBERS_IN_ORDER;
    const offers = waiting.map(({ id, name: wanted }) => {
      const number = beyond > 0 ? randomInt(attempt, 100 * 2 ** beyond) : attempt;
      const name = attempt === 1 ? wanted : numbered(wanted, number);
      return { id, name, nameKey: keyOf(name) };
    });
    const keys = offers.map(({ nameKey }) => nameKey);
    const stored = await db
      .selectFrom('guests')
      .select(['id', 'nameKey'])
      .where(oneOf(db, 'nameKey', keys))
      .execute();
    for (const { id, nameKey } of stored) holders.set(nameKey, id);
    for (const offer of offers) {
      if ((holders.get(offer.nameKey) ?? offer.id) !== offer.id) continue;
      holders.set(offer.nameKey, offer.id);
      named.set(offer.id, offer);
    }
    waiting = waiting.filter(({ id }) => !named.has(id));
  }
  return named;
}

/** Gives the guest who has each secret, who is the one offered unless there already was one. */
export async function admitGuests(
  db: Database,
  offers: (Guest & { secret: string })[],
): Promise<Guest[]> {
  const known = await guestsBySecretHash(
    db,
    offers.map(({ secret }) => hashOf(secret)),
  );
  const bySecret = Map.groupBy(
    offers.filter((_, i) => !known[i]),
    ({ secret }) => secret,
  );
  const fresh = [...bySecret.values()].flatMap((same) => same.slice(0, 1));
  const named = await freeNames(db, fresh);
  const rows = new Map(
    fresh.map(({ id, secret }) => {
      const { name = '', nameKey = '' } = named.get(id) ?? {};
      return [secret, { id, name, nameKey, secretHash: hashOf(secret), createdAt: Date.now() }];
    }),
  );
  await writeRows(db, 'guests', [...rows.values()]);
  return offers.map((offer, i) => {
    const { id, name } = known[i] ?? rows.get(offer.secret) ?? offer;
    return { id, name };
  });
}

/** Gives the name as it is kept. */
export async function renameGuest(db: Database, guest: Guest): Promise<string> {
  const { name = guest.name, nameKey } = (await freeNames(db, [guest])).get(guest.id) ?? {};
  await db.updateTable('guests').set({ name, nameKey }).where('id', '=', guest.id).execute();
  return name;
}

/** A guest has one code at a time, so a new link also withdraws one that has gone astray. */
export async function offerMove(
  db: Database,
  { guest, code, expiresAt }: { guest: string; code: string; expiresAt: number },
): Promise<void> {
  await writeRows(db, 'moves', [{ guest, codeHash: hashOf(code), expiresAt }], ['guest']);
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
