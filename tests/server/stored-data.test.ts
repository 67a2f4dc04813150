// What hosts have stored must open in every later release: never replace this database.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { copyStore } from '../../server/store/copy.ts';
import { openPostgres } from '../../server/store/postgres.ts';
import { databaseFile, openSqlite } from '../../server/store/sqlite.ts';
import { readReplay } from '../../shared/replay/replay-file.ts';
import { hasPostgres, newDatabase } from '../fixtures/postgres.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';
import { testServer } from '../fixtures/test-server.ts';
import { viewer } from '../fixtures/viewer.ts';

const STORED = join(import.meta.dirname, '../fixtures/stored/format-1/arena.sqlite.gz');
const cookie = 'arena_guest=f6e74808ac7af346feddbc8a564c358383aa33c4d05dc1971489308f2a64e856';

/** A copy that is still at its own version, so that PostgreSQL runs the later migrations. */
async function onPostgres(folder: string) {
  const url = await newDatabase();
  await using from = openSqlite(databaseFile(folder));
  await using to = openPostgres(url);
  await copyStore(from, to, 'the copy');
  return url;
}

test('a stored database opens with its guest, wallet, replay and card run', async () => {
  const folder = tempFolder();
  writeFileSync(databaseFile(folder), gunzipSync(readFileSync(STORED)));
  const DATABASE_URL = hasPostgres() ? await onPostgres(folder) : '';
  const { url } = await testServer({ ARENA_DATA_DIR: folder, DATABASE_URL });
  const get = (path: string) => fetch(url + path, { headers: { cookie } });

  const { welcome } = await viewer(url, { cookie });
  expect(welcome).toMatchObject({ guestName: 'Sunny Raven 82', wallet: { balance: 1086 } });

  const { matches } = await (await get('api/matches')).json();
  expect(matches).toMatchObject([{ id: '34chswreb35w', mode: 'duel' }]);
  const replay = readReplay(await (await get('api/matches/34chswreb35w/replay')).bytes());
  expect(replay.result.winner).toBe(matches[0].winner);

  expect((await get('api/runs/xg1kf316vaya')).status).toBe(200);
});
