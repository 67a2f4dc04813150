import { DatabaseSync } from 'node:sqlite';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { realClock } from '../../../server/clock.ts';
import { databaseFile } from '../../../server/store/connections/sqlite.ts';
import { openStore } from '../../../server/store/open-store.ts';
import { plainMatch, slipOn, wonByFirst } from '../../fixtures/plain-match.ts';
import { quickDuels, riggedDuel } from '../../fixtures/quick-duels.ts';
import { tempFolder } from '../../fixtures/temp-folder.ts';
import { testServer } from '../../fixtures/test-server.ts';
import { PATIENTLY, viewer } from '../../fixtures/viewer.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

test('the metrics are for the host alone, and count what has happened', async () => {
  const { url } = await testServer({ ARENA_ADMIN_TOKEN: 'the-host-token' });
  const scrape = (token) =>
    fetch(`${url}metrics`, { headers: { authorization: `Bearer ${token}` } });
  await viewer(url);
  expect([(await fetch(`${url}metrics`)).status, (await scrape('a-guess')).status]).toEqual([
    401, 401,
  ]);

  const lines = (await (await scrape('the-host-token')).text()).split('\n');
  expect(lines).toEqual(
    expect.arrayContaining([
      'arena_sockets 1',
      'arena_rooms 1',
      'arena_http_responses_total{status="401"} 2',
      'arena_store_call_seconds_count{operation="listRooms",outcome="ok"} 1',
      expect.stringMatching(/^process_resident_memory_bytes \d+/),
    ]),
  );
});

test('replays are kept for ever, unless the host says for how long', async () => {
  const dataDir = tempFolder();
  {
    await using store = await openStore({ dataDir });
    await store.openRoom({ id: 'main', name: 'Main' });
    await store.admitGuest({ id: 'ann', name: 'Ann', secret: 'a' });
    for (const [id, days] of Object.entries({ old: 31, recent: 29 })) {
      await store.announceMatch(plainMatch(id));
      await store.takeSlip(slipOn(id, 'ann', 10));
      await store.lockMatch({ room: 'main', id: id });
      await store.finishMatch(wonByFirst(id, Date.now() - days * DAY_MS));
    }
  }
  const server = await testServer({ ARENA_DATA_DIR: dataDir });
  const get = (path) => fetch(server.url + path, { headers: { connection: 'close' } });
  const listed = async () => (await (await get('api/matches')).json()).matches.map(({ id }) => id);
  expect(await listed()).toEqual(['recent', 'old']);

  await server.restart({ replayDays: 30 });
  expect(await listed()).toEqual(['recent']);
  expect((await get('api/matches/old/replay')).status).toBe(404);
  using db = new DatabaseSync(databaseFile(dataDir), { readOnly: true });
  expect(db.prepare('select match from replays').all()).toEqual([{ match: 'recent' }]);
  expect(db.prepare('select distinct match from labels').all()).toEqual([{ match: 'recent' }]);
  expect(db.prepare(`select amount from entries where reason = 'bet'`).all()).toHaveLength(2);
});

test('a room that cannot open, and one whose every round fails, touch no other', async () => {
  const dataDir = tempFolder();
  {
    await using store = await openStore({ dataDir });
    for (const id of ['wrecked', 'cursed']) await store.openRoom({ id, name: id });
    using db = new DatabaseSync(databaseFile(dataDir));
    db.exec(`insert into series values ('s', 'wrecked', 'lone', '{not json', 'm', 1)`);
    db.exec(`update rooms set settings = '{"playlist":null}' where id = 'cursed'`);
  }
  const errors = [];
  const log = pino({ level: 'error' }, { write: (line) => errors.push(JSON.parse(line)) });
  const pace = { betSeconds: 0, lockSeconds: 0, payoutSeconds: 0, voteSeconds: 0 };
  const programme = quickDuels([riggedDuel(0, 0.1)]);
  const { url } = await testServer(
    { ARENA_DATA_DIR: dataDir },
    { log, pace, programme, clock: realClock },
  );

  await (await viewer(url)).hears('result');
  const troubled = () => new Set(errors.map(({ room }) => room));
  await expect.poll(troubled, PATIENTLY).toEqual(new Set(['wrecked', 'cursed']));
  await expect(viewer(url, {}, 'wrecked')).rejects.toThrow('about to open');
  expect(await (await fetch(`${url}healthz`)).json()).toEqual({ ok: true });
});
