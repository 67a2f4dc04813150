import { newSecret } from '../../ids.ts';
import type { Database } from '../tables.ts';

/** Where others reach the site, as the host has typed it into the console. */
export async function savedAddress(db: Database): Promise<string | undefined> {
  const rows = await db.selectFrom('site').select('value').where('name', '=', 'address').execute();
  return rows[0]?.value;
}

export async function saveAddress(db: Database, value: string): Promise<void> {
  await db
    .insertInto('site')
    .values({ name: 'address', value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}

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
export async function checkWritable(db: Database): Promise<void> {
  const value = String(Date.now());
  await db
    .insertInto('site')
    .values({ name: 'checked', value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}
