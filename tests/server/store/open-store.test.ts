import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, test } from 'vitest';
import { hashOf } from '../../../server/ids.ts';
import { databaseFile } from '../../../server/store/connections/sqlite.ts';
import { openStore } from '../../../server/store/open-store.ts';
import { tempFolder } from '../../fixtures/temp-folder.ts';

test('a guest outlives the store, which holds no copy of their secret', async () => {
  const folder = join(tempFolder(), 'new', 'data');
  const secret = 'known only to one browser';
  {
    await using store = await openStore({ dataDir: folder });
    await store.admitGuest({ id: 'ann', name: 'Ann', secret });
    await expect(openStore({ dataDir: folder })).rejects.toThrow('another server is using it');
  }
  const stored = readdirSync(folder).map((file) => readFileSync(join(folder, file), 'latin1'));
  expect(stored.join()).toContain('Ann');
  expect(stored.join()).not.toContain(secret);

  await using store = await openStore({ dataDir: folder });
  expect(await store.guestBySecretHash(hashOf(secret))).toEqual({ id: 'ann', name: 'Ann' });
});

test('a file that is no database is named, and left as it was', async () => {
  const folder = tempFolder();
  const text = 'These are not the coins that you are looking for.\n'.repeat(20);
  writeFileSync(databaseFile(folder), text);
  await expect(openStore({ dataDir: folder })).rejects.toThrow(
    /Cannot open .*arena.sqlite: .*not a database/,
  );
  expect(readFileSync(databaseFile(folder), 'utf8')).toBe(text);
});

test('closing answers every call that was made before it, and refuses the rest', async () => {
  const store = await openStore({ dataDir: tempFolder() });
  const admit = (i: number) => store.admitGuest({ id: `g${i}`, name: 'Guest', secret: `s${i}` });
  const early = Promise.allSettled(Array.from({ length: 500 }, (_, i) => admit(i)));
  const closing = store[Symbol.asyncDispose]();
  await expect(admit(500)).rejects.toThrow('The store has closed');
  await closing;
  expect(new Set((await early).map(({ status }) => status))).toEqual(new Set(['fulfilled']));
});

test('a read is answered while a write waits', async () => {
  const dataDir = tempFolder();
  await using store = await openStore({ dataDir });
  using rival = new DatabaseSync(databaseFile(dataDir));
  rival.exec('begin immediate');
  let waiting = true;
  const writing = store.saveAddress('https://example.org/').then(() => (waiting = false));
  expect([await store.savedAddress(undefined), waiting]).toEqual([undefined, true]);
  rival.exec('commit');
  await writing;
  expect(await store.savedAddress(undefined)).toBe('https://example.org/');
});
