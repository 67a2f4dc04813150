import { statSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { readConfig } from '../../../../../server/config.ts';
import { MAX_WRONG_TOKENS } from '../../../../../server/gateways/http/access.ts';
import { hostRoom } from '../../../../../server/gateways/http/host-room.ts';
import { hostWeapons } from '../../../../../server/gateways/http/host-weapons.ts';
import { host as hostRoutes } from '../../../../../server/gateways/http/host.ts';
import { hostToken } from '../../../../../server/host/token.ts';
import { HOST_TOKEN, hostedServer } from '../../../../fixtures/hosted-server.ts';
import { tempFolder } from '../../../../fixtures/temp-folder.ts';

/** Read from the routers themselves, so that a route added later is tried too. */
function everyHostRoute() {
  const services = { access: { hostOnly() {} } };
  const routesOf = (router, prefix: string) =>
    router.stack.flatMap(({ route }) =>
      Object.keys(route?.methods ?? {}).map((method) => [
        method.toUpperCase(),
        prefix + route.path,
      ]),
    );
  return [
    ...routesOf(hostRoutes(services), ''),
    ...routesOf(hostRoom(services), '/rooms'),
    ...routesOf(hostWeapons(services), '/weapons'),
  ];
}

const cookieOf = (response: Response) => response.headers.getSetCookie()[0]?.split(';')[0];

test('every host action is refused without the token, over HTTP and the socket', async () => {
  const logged = [];
  const log = pino({ level: 'trace' }, { write: (line) => void logged.push(line) });
  const { url, ask, host, guest } = await hostedServer({ log });
  const ann = await guest('Ann');
  const before = await host('GET', '/rooms/main');

  const routes = everyHostRoute();
  expect(routes.length).toBeGreaterThan(15);
  const wrong = { authorization: `Bearer ${HOST_TOKEN}x`, cookie: `arena_host=${HOST_TOKEN}` };
  for (const [method, route] of routes) {
    const path = `api/host${route.replace(':room', 'main').replace(':guest', ann.id)}`;
    const body = method === 'GET' ? undefined : { name: 'Mine', status: 'banned' };
    for (const headers of [{ cookie: ann.cookie }, wrong]) {
      expect([path, (await ask(method, path, headers, body)).status]).toEqual([path, 401]);
    }
  }
  for (const type of ['obey', 'cancel', 'close', 'kick', 'setStatus', 'stage', 'beginSeason']) {
    await expect(ann.request(type, { guest: ann.id, token: HOST_TOKEN })).rejects.toThrow(type);
  }
  expect((await host('GET', '/rooms/main')).settings).toEqual(before.settings);

  const headers = { authorization: `Bearer ${HOST_TOKEN}` };
  const cookie = cookieOf(await fetch(`${url}api/host/session`, { method: 'POST', headers }));
  expect(decodeURIComponent(cookie)).not.toContain(HOST_TOKEN);
  expect((await ask('GET', 'api/host', { cookie })).health.memoryBytes).toBeGreaterThan(0);
  const foreign = { cookie, origin: 'https://elsewhere.test' };
  expect((await ask('POST', 'api/host/rooms/main/cancel', foreign)).status).toBe(403);

  for (let i = 0; i < MAX_WRONG_TOKENS; i++) await ask('GET', 'api/host', wrong);
  expect((await ask('GET', 'api/host', headers)).status).toBe(401);
  expect((await ask('GET', 'api/host', { cookie })).status).toBe(200);
  expect(logged.filter((line) => JSON.parse(line).err)).toEqual([]);
  expect(logged.join()).not.toContain(HOST_TOKEN);
});

test('the token is made once, for its owner alone, and a bad one is not echoed', () => {
  const config = readConfig({}, { ARENA_DATA_DIR: tempFolder() });
  const token = hostToken(config);
  expect([token.length, hostToken(config)]).toEqual([64, token]);
  expect(statSync(join(config.dataDir, 'admin-token')).mode & 0o777).toBe(0o600);
  expect(() => readConfig({}, { ARENA_ADMIN_TOKEN: 'two words' })).toThrow(
    /^ARENA_ADMIN_TOKEN must be (?!.*two words)/,
  );
});

test('a room by invitation, with its matches, chat and replays, is invisible to outsiders', async () => {
  const { url, ask, host, join, guest } = await hostedServer();
  const open = (name: string, visibility: string) => host('POST', '/rooms', { name, visibility });
  const [listed, unlisted] = [await open('All', 'listed'), await open('Some', 'unlisted')];
  const { id } = await open('Few', 'invitation');
  const follow = async () => {
    const { path } = await host('GET', `/rooms/${id}`);
    return fetch(`${url}${path}&overlay`, { redirect: 'manual' });
  };
  const invited = await follow();
  expect(invited.headers.get('location')).toBe(`/r/${id}?overlay=`);
  const ann = await guest('Ann', id, cookieOf(invited));
  await ann.hears('result');
  const inside = { cookie: ann.cookie };
  const [match] = (await ask('GET', `api/matches?room=${id}`, inside)).matches;

  const outsider = await guest('Bob');
  const paths = [
    ...['link', 'leaderboard', 'history', 'history.csv'].map((part) => `api/rooms/${id}/${part}`),
    `api/matches?room=${id}`,
    `api/matches/${match.id}/replay`,
    `api/matches/${match.id}/proof`,
  ];
  const forged = `${outsider.cookie}; arena_invitation_${id}=guess`;
  for (const path of paths) {
    const shown = await fetch(url + path, { headers: inside });
    expect([path, shown.status]).toEqual([path, 200]);
    expect(shown.headers.get('cache-control')).toMatch(/private|no-store/);
    const nowhere = path.replace(id, 'nowhere').replace(match.id, 'nothing');
    const hidden = await ask('GET', path, { cookie: forged });
    expect([path, hidden]).toEqual([path, await ask('GET', nowhere, { cookie: forged })]);
    expect(hidden.status).toBe(404);
  }
  await expect(join(id, forged)).rejects.toMatchObject({ code: 404 });
  expect(
    cookieOf(await fetch(`${url}r/${id}?invite=guess`, { redirect: 'manual' })),
  ).toBeUndefined();
  expect((await ask('GET', 'api/rooms')).rooms.map((room) => room.id)).toEqual(['main', listed.id]);
  expect((await ask('GET', 'api/matches')).matches).toEqual([]);
  expect((await ask('GET', 'api/ratings/stick')).meetings).toEqual([]);
  expect((await join(unlisted.id)).welcome.view.name).toBe('Some');

  await host('POST', `/rooms/${id}/invitation`);
  await ann.left;
  await expect(join(id, ann.cookie)).rejects.toMatchObject({ code: 404 });
  expect((await join(id, cookieOf(await follow()))).welcome.view.name).toBe('Few');
});

test("a replay's link does not lead a stranger to its unlisted room", async () => {
  const { ask, host, guest } = await hostedServer();
  const { id } = await host('POST', '/rooms', { name: 'Some', visibility: 'unlisted' });
  const ann = await guest('Ann', id);
  await ann.hears('result');
  const [match] = (await ask('GET', `api/matches?room=${id}`)).matches;
  const roomShownTo = async (headers?) =>
    (await ask('GET', `api/matches/${match.id}`, headers)).room;
  expect(await roomShownTo()).toEqual({ name: 'Some', byInvitation: false });
  expect(await roomShownTo({ cookie: ann.cookie })).toMatchObject({ id });
});
