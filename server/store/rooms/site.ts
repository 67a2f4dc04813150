import { newSecret } from '../../ids.ts';
import { writeRows } from '../connections/dialects.ts';
import { type Database, type Tables } from '../tables.ts';

type Name = Tables['site']['name'];

async function valueOf(db: Database, name: Name): Promise<string | undefined> {
  return (await db.selectFrom('site').select('value').where('name', '=', name).executeTakeFirst())
    ?.value;
}

const save = (db: Database, name: Name, value: string) =>
  writeRows(db, 'site', [{ name, value }], ['name']);

/** Where others reach the site, as the host has typed it into the console. */
export const savedAddress = (db: Database) => valueOf(db, 'address');
export const saveAddress = (db: Database, address: string) => save(db, 'address', address);

/** Random, made at the first asking, and the same for every process. */
export async function siteSalt(db: Database): Promise<string> {
  const { value } = await db
    .insertInto('site')
    .values({ name: 'salt', value: newSecret() })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ name: 'salt' }))
    .returning('value')
    .executeTakeFirstOrThrow();
  return value;
}

/** A write, since a full disk still answers reads. */
export const checkWritable = (db: Database) => save(db, 'checked', String(Date.now()));
