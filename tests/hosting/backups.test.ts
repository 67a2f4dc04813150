import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { backUp, moveToPostgres, restore } from '../../server/store/backups.ts';
import { auditLedger } from '../../server/store/betting/audit.ts';
import { connect, readSnapshot } from '../../server/store/connections/place.ts';
import { migrate } from '../../server/store/migrate.ts';
import { openStore } from '../../server/store/open-store.ts';
import { plainMatch, slipOn, wonByFirst } from '../fixtures/plain-match.ts';
import { newDatabase } from '../fixtures/postgres.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';

const guests = Array.from({ length: 120 }, (_, i) => `guest${i}`);
const inFolder = async () => ({ dataDir: tempFolder() });
const inPostgres = async () => ({ dataDir: tempFolder(), databaseUrl: await newDatabase() });
const newFile = () => join(tempFolder(), 'arena.backup');

/** One match has been paid, and `open` takes bets. */
async function usedStore(place) {
  const store = await openStore(place);
  await store.openRoom({ id: 'main', name: `Zoë's "🏟️"` });
  await Promise.all(guests.map((id) => store.admitGuest({ id, name: id, secret: id })));
  for (const id of ['paid', 'open']) await store.announceMatch(plainMatch(id));
  await Promise.all(
    guests.slice(0, 9).map((id, i) => store.takeSlip(slipOn('paid', id, 7, i % 2))),
  );
  await store.lockMatch({ room: 'main', id: 'paid' });
  await store.finishMatch(wonByFirst('paid', Date.now()));
  return store;
}

const everyRow = (place) =>
  readSnapshot(place, async (db) => {
    const tables = {};
    for (const { name } of await db.introspection.getTables()) {
      const rows = await db.selectFrom(name).selectAll().execute();
      const cells = (row) => Object.values(row).map((v) => (ArrayBuffer.isView(v) ? [...v] : v));
      tables[name] = rows.map((row) => JSON.stringify(cells(row))).toSorted();
    }
    return tables;
  });

test('a store goes to PostgreSQL, into a backup and back to SQLite without a change', async () => {
  const [place, home, file] = [await inPostgres(), await inFolder(), newFile()];
  const original = { dataDir: place.dataDir };
  {
    await using _ = await usedStore(original);
    await expect(moveToPostgres(place)).rejects.toThrow('another server is using it');
  }
  const rows = await everyRow(original);
  expect(await moveToPostgres(place)).toBe(Object.values(rows).flat().length);
  await backUp(place, file);
  await restore(file, home);
  for (const copy of [place, home]) expect(await everyRow(copy)).toEqual(rows);
  expect(statSync(file).mode & 0o777).toBe(0o600);

  await expect(moveToPostgres({ ...place, ...home })).rejects.toThrow('already holds an arena');
  await expect(openStore(original)).rejects.toThrow('has moved to PostgreSQL');
  await expect(backUp(original, newFile())).rejects.toThrow('has moved to PostgreSQL');
  await expect(restore(file, home)).rejects.toThrow('already holds an arena');
  await expect(backUp(home, file)).rejects.toThrow('already exists');
});

test("a move takes the stream's token along, and a backup leaves it out", async () => {
  const [place, home, file] = [await inPostgres(), await inFolder(), newFile()];
  {
    await using store = await openStore({ dataDir: place.dataDir });
    await store.openRoom({ id: 'main', name: 'Main' });
    await store.configureStream({ room: 'main', channel: 'arena', token: 'secret' });
  }
  await moveToPostgres(place);
  await backUp(place, file);
  await restore(file, home);
  const tokensIn = (copy) =>
    readSnapshot(copy, (db) => db.selectFrom('streamTokens').select('token').execute());
  expect([await tokensIn(place), await tokensIn(home)]).toEqual([[{ token: 'secret' }], []]);
});

test.each([
  ['SQLite', inFolder, inPostgres],
  ['PostgreSQL', inPostgres, inFolder],
])('a backup of %s, taken amid bets, restores to a ledger that adds up', async (_, from, to) => {
  const [place, elsewhere, file] = [await from(), await to(), newFile()];
  await using store = await usedStore(place);
  let done = false;
  const backingUp = backUp(place, file).finally(() => (done = true));
  for (let i = 0; !done; i++) await store.takeSlip(slipOn('open', guests[i % 120], 1 + (i % 499)));
  await backingUp;

  await restore(file, elsewhere);
  expect(await readSnapshot(elsewhere, auditLedger)).toMatchObject({ ok: true });
  await using restored = await openStore(elsewhere);
  expect([...(await restored.replayOf('paid'))]).toEqual([...wonByFirst('paid').replay]);
});

test('the backup of an earlier release is restored, and that of a later one refused', async () => {
  const [old, place, file] = [await inFolder(), await inPostgres(), newFile()];
  await using db = await connect(old);
  await migrate(db, '001-arena');
  await db.insertInto('rooms').values({ id: 'main', name: 'Old', createdAt: 1 }).execute();
  await backUp(old, file);
  await restore(file, place);
  await using store = await openStore(place);
  expect(await store.roomById('main')).toMatchObject({ season: 1, settings: { name: 'Old' } });

  await sql`insert into kysely_migration values ('999-future', '2099')`.execute(db);
  await expect(backUp(old, newFile())).rejects.toThrow('a later release');
  await expect(openStore(old)).rejects.toThrow('a later release');
});

test('a damaged backup is refused, and leaves the store empty for a good one', async () => {
  const [place, target, file] = [await inFolder(), await inFolder(), newFile()];
  await using _ = await usedStore(place);
  await backUp(place, file);
  const whole = readFileSync(file);
  const damaged = newFile();
  for (const bytes of [whole.subarray(0, whole.length - 8192), 'a letter', '']) {
    writeFileSync(damaged, bytes);
    await expect(restore(damaged, target)).rejects.toThrow(/^Cannot restore .*arena\.backup: /);
  }
  await restore(file, target);
  expect(await everyRow(target)).toEqual(await everyRow(place));
  expect(readdirSync(join(file, '..'))).toEqual(['arena.backup']);
});

test('a database that cannot hold the arena is refused, with the reason', async () => {
  const [place, file] = [await inFolder(), newFile()];
  await using _ = await usedStore(place);
  await backUp(place, file);
  const foreign = await inPostgres();
  await using admin = await connect(foreign);
  await sql`create role tenant login`.execute(admin);
  await sql`revoke create on schema public from public`.execute(admin);
  await sql`create database latin encoding 'LATIN1' template template0`.execute(admin);

  const at = (change) => ({
    ...foreign,
    databaseUrl: Object.assign(new URL(foreign.databaseUrl), change).href,
  });
  await expect(restore(file, at({ username: 'tenant' }))).rejects.toThrow('permission denied');
  await expect(openStore(at({ pathname: 'latin' }))).rejects.toThrow('its encoding is LATIN1');
  await expect(restore(tempFolder(), foreign)).rejects.toThrow('is a folder');
});
