import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Mustache from 'mustache';
import { expect, test } from 'vitest';
import { previewTags } from '../../../../server/gateways/http/link-tags.ts';
import { badgeOf } from '../../../../server/guests/badge.ts';
import { riggedDuel } from '../../../fixtures/quick-duels.ts';
import { runVisitor } from '../../../fixtures/run-player.ts';
import { storeMatch, withStoredMatches } from '../../../fixtures/stored-match.ts';
import { tempFolder } from '../../../fixtures/temp-folder.ts';
import { testServer } from '../../../fixtures/test-server.ts';
import { viewer } from '../../../fixtures/viewer.ts';
import { stopDateAt } from '../../runs/card-room.ts';

const TOKEN = 'token-of-the-theatre';
const AS_HOST = { authorization: `Bearer ${TOKEN}` };

function withRulesSwapped(spec) {
  const [a, b] = spec.content.weapons;
  const weapons = [
    { ...a, rules: b.rules },
    { ...b, rules: a.rules },
  ];
  return { ...spec, content: { ...spec.content, weapons } };
}

/** One match in the main room, where bets stay open for an hour, and one in a room by invitation. */
async function setUp() {
  const spec = riggedDuel(0);
  spec.fighters[0].name = `"><script>$&$'`;
  const { dataDir, stored } = await withStoredMatches(async (store) => {
    await store.openRoom({ id: 'den', name: 'Den', visibility: 'invitation' });
    await store.openRoom({ id: 'club', name: '<Club>', visibility: 'unlisted' });
    return {
      invitation: (await store.roomById('den')).invitation,
      open: (await storeMatch(store, spec, { chances: [0.1, 0.9] })).id,
      otherWinner: (await storeMatch(store, withRulesSwapped(spec), { room: 'club' })).id,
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
  expect(bare).toContain('"og:title" content="Emoji Ball Arena"');
  expect([await page(`m/${secret}`), await page(`m/${secret}`, AS_HOST)]).toEqual([bare, bare]);

  expect((await get(`api/matches/${secret}`)).status).toBe(404);
  expect(await (await get(`api/matches/${secret}`, AS_HOST)).json()).toMatchObject({ host: true });
  expect(await (await get(`api/matches/${open}`)).json()).toMatchObject({ host: false });
  const found = await (await get('api/matches?entrant=fuse', AS_HOST)).json();
  expect(found.matches.map(({ id }) => id)).toEqual([open]);
  expect((await get('api/matches?highlight=dull')).status).toBe(400);
  const { weapons } = await (await get('api/matches/weapons')).json();
  expect(weapons).toContainEqual({ id: 'stick', name: 'Stick' });
  expect((await get('api/matches/weapons?room=den')).status).toBe(404);
});

test("a match's preview picture is the same whoever won, and a private room's has none", async () => {
  const { get, open, secret, otherWinner } = await setUp();
  const picture = async (id: string) =>
    Buffer.from(await (await get(`api/matches/${id}/preview.png`)).bytes());
  expect(await (await get(`m/${open}`)).text()).toContain(
    Mustache.escape(`api/matches/${open}/preview.png`),
  );
  expect((await picture(open)).toString('latin1', 1, 4)).toBe('PNG');
  expect((await picture(open)).equals(await picture(otherWinner))).toBe(true);
  expect((await get(`api/matches/${secret}/preview.png`, AS_HOST)).status).toBe(404);
});

test('the host alone deletes a replay, which then is nowhere, and others stay', async () => {
  const { url, get, open, otherWinner } = await setUp();
  const remove = (headers) =>
    fetch(`${url}api/host/matches/${open}`, { method: 'DELETE', headers });
  expect((await remove({})).ok).toBe(false);
  expect((await get(`api/matches/${open}/replay`)).headers.get('cache-control')).toMatch(
    /^private/,
  );

  expect([(await remove(AS_HOST)).status, (await remove(AS_HOST)).status]).toEqual([200, 404]);
  for (const part of ['', '/replay', '/preview.png'])
    expect((await get(`api/matches/${open}${part}`)).status, part).toBe(404);
  expect((await (await get('api/matches?entrant=script')).json()).matches).toEqual([]);
  expect((await get(`api/matches/${otherWinner}/replay`)).status).toBe(200);
});

test("the library does not name a banned guest's fighter", async () => {
  const spec = riggedDuel(0);
  Object.assign(spec.fighters[0], { name: 'Rude', badge: badgeOf('ann') });
  await withStoredMatches(async (store) => {
    await store.admitGuest({ id: 'ann', name: 'Ann', secret: 'ann' });
    await storeMatch(store, spec);
    const listed = async () => JSON.stringify(await store.listMatches({ limit: 1 }));
    expect(await listed()).toContain('Rude');
    await store.setMemberStatus({ room: 'main', guest: 'ann', status: 'banned' });
    expect(await listed()).toContain('Anonymous');
    expect(await listed()).not.toContain('Rude');
  });
});

test('the front page, a room and a card run have previews, and what is private shows in none', async () => {
  const { url, get, invitation } = await setUp();
  async function preview(path: string, headers = {}) {
    const tags = (await (await get(path, headers)).text()).matchAll(/"og:(\w+)" content="(.*?)"/g);
    return Object.fromEntries(
      [...tags].map(([, name, text]) => [name, text.replaceAll('&#x2F;', '/')]),
    );
  }
  const site = await preview('');
  expect(site).toMatchObject({ title: 'Emoji Ball Arena', image: `${url}preview.png` });
  expect(await preview('r/club')).toMatchObject({ title: '&lt;Club&gt;', url: `${url}r/club` });
  for (const path of ['r/nothing', 'r/den', `r/den?invite=${invitation}`]) {
    expect([await preview(path), await preview(path, AS_HOST)]).toEqual([site, site]);
  }

  stopDateAt('2031-03-04T12:00Z');
  const player = await runVisitor(url);
  const [free, daily] = [await player.start(), await player.start(true)];
  const { player: name } = await player.ask(`/${free}`);
  expect(await preview(`run/${free}`)).toMatchObject({
    title: `\u2068${name}\u2069’s card run`,
    url: `${url}run/${free}`,
  });
  const lobby = await preview('run');
  expect(lobby.title).toBe('The card run');
  expect(await preview(`run/${daily}`, { cookie: player.cookie })).toEqual(lobby);
});

test.for([
  ['fails', () => Promise.reject(new Error('The disk is full'))],
  ['never answers', () => new Promise(() => {})],
])("a room's page has the general preview if the store %s", async ([, roomById]) => {
  const services = { store: { roomById }, config: { publicUrl: new URL('https://arena.test/') } };
  const request = { params: { room: 'main' }, path: '/r/main' };
  expect(await previewTags(services, request)).toContain('"og:title" content="Emoji Ball Arena"');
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
