import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { riggedDuel } from '../../fixtures/quick-duels.ts';
import { storeMatch, withStoredMatches } from '../../fixtures/stored-match.ts';
import { tempFolder } from '../../fixtures/temp-folder.ts';
import { testServer } from '../../fixtures/test-server.ts';
import { viewer } from '../../fixtures/viewer.ts';

const TOKEN = 'token-of-the-theatre';
const AS_HOST = { authorization: `Bearer ${TOKEN}` };

/** One match in the main room, where bets stay open for an hour, and one in a room by invitation. */
async function setUp() {
  const spec = riggedDuel(0);
  spec.fighters[0].name = `"><script>$&$'`;
  const { dataDir, stored } = await withStoredMatches(async (store) => {
    await store.openRoom({ id: 'den', name: 'Den', visibility: 'invitation' });
    return {
      open: (await storeMatch(store, spec, { chances: [0.1, 0.9] })).id,
      secret: (await storeMatch(store, spec, { room: 'den' })).id,
    };
  });
  const pagesDir = tempFolder();
  writeFileSync(join(pagesDir, 'index.html'), '<head></head>');
  const { url, clock } = await testServer(
    { ARENA_DATA_DIR: dataDir, ARENA_ADMIN_TOKEN: TOKEN, ARENA_BET_SECONDS: '3600' },
    { pagesDir },
  );
  const get = (path: string, headers = {}) => fetch(url + path, { headers });
  const screen = (method: string, body?: object, room = 'main') =>
    fetch(`${url}api/host/rooms/${room}/screening`, {
      method,
      headers: AS_HOST,
      body: JSON.stringify(body),
    });
  return { ...stored, url, clock, get, screen };
}

test('a link to a match has preview tags in which names stay text, unless it is by invitation', async () => {
  const { get, open, secret } = await setUp();
  const page = async (path: string, headers = {}) => (await get(path, headers)).text();
  const html = await page(`m/${open}?t=0.5`);
  expect(html).toContain('content="\u2068&quot;&gt;&lt;script&gt;$&amp;$&#39;\u2069 vs \u2068Fuse');
  expect(html).toContain('content="Duel · 😱 Upset · Watch from 0.5 s of 1.0 s"');
  expect(await page(`m/${open}?t="><b>&t=2`)).toBe(await page(`m/${open}`));

  const bare = await page('m/nothing');
  expect(bare).not.toContain('og:');
  expect([await page(`m/${secret}`), await page(`m/${secret}`, AS_HOST)]).toEqual([bare, bare]);

  expect((await get(`api/matches/${secret}`)).status).toBe(404);
  expect(await (await get(`api/matches/${secret}`, AS_HOST)).json()).toMatchObject({ host: true });
  expect(await (await get(`api/matches/${open}`)).json()).toMatchObject({ host: false });
  const found = await (await get('api/matches?entrant=fuse', AS_HOST)).json();
  expect(found.matches.map(({ id }) => id)).toEqual([open]);
  expect((await get('api/matches?highlight=dull')).status).toBe(400);
});

test('the host shows a replay to a room, late arrivals included, and then betting starts over', async () => {
  const { url, clock, screen, open, secret } = await setUp();
  const early = await viewer(url);
  const latest = (seat, kind: string) => seat.notices.findLast((notice) => notice.kind === kind);
  // A beat at a time, and the next only once the seat has heard all that went before it.
  async function runUntil(seat, phase: string) {
    while (latest(seat, 'phase')?.phase !== phase) {
      await clock.step();
      await seat.room.request('leave', {});
    }
  }
  const refusal = async (body: object) => (await (await screen('PUT', body)).json()).error;
  expect(await refusal({ match: secret })).toContain('only in that room');
  expect(await refusal({ match: 'nothing' })).toBe('There is no replay of that match.');

  await screen('PUT', { match: open, from: 0.5 });
  await runUntil(early, 'replay');
  const { screening } = await early.hears('screening');
  expect(screening).toEqual({ match: open, from: 0.5, until: expect.closeTo(5, 1) });
  const late = await viewer(url);
  expect(late.welcome.view).toMatchObject({ phase: 'replay', screening });

  await screen('DELETE');
  await runUntil(late, 'betting');
  expect(latest(late, 'phase').secondsLeft).toBe(3600);
  expect(latest(early, 'cancel')).toBeUndefined();
  expect((await viewer(url)).welcome.view.screening).toBeUndefined();
  expect((await screen('PUT', { match: secret }, 'den')).status).toBe(200);
});
