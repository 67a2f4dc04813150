import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { programPath } from '../../scripts/test-programs.js';
import { packagePath } from '../../server/package-path.ts';
import { readSnapshot } from '../../server/store/connections/place.ts';
import { listRooms } from '../../server/store/rooms/rooms.ts';
import { badNetwork } from '../fixtures/bad-network.ts';
import { bettingLoad, briskServer } from '../fixtures/betting-load.ts';
import { ask, gaugeOf, startCluster, startRedis } from '../fixtures/cluster.ts';
import { freePort } from '../fixtures/daemon.ts';
import { newDatabase } from '../fixtures/postgres.ts';
import { cleanEnv } from '../fixtures/server-process.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';
import { UNBALANCED_PACK } from '../fixtures/unbalanced-pack.ts';
import { newGuest, PATIENTLY, viewer } from '../fixtures/viewer.ts';

/** The track of the first fight that a viewer has seen from its lock to its result. */
function fightSeenBy({ room }) {
  const batches = [];
  let locked: string | undefined;
  room.onMessage(0, (batch) => locked && batches.push(Buffer.from(batch).toString('hex')));
  return new Promise((resolve) =>
    room.onMessage(1, ({ kind, root }) => {
      if (kind === 'lock') locked ??= root;
      if (kind === 'result' && locked) resolve([locked, ...batches]);
    }),
  );
}

test('a viewer, a guest, a host and a player can each use any process', async () => {
  const cluster = await startCluster();
  const [owner, other] = await cluster.roles();
  const host = (method, path, body?) => ask(other.url, method, `api/host${path}`, body);
  expect(await host('PATCH', '/rooms/main', { paused: true })).toMatchObject({ status: 200 });

  // The proxy spreads a crowd, and the room counts all of it.
  const crowd = await Promise.all(Array.from({ length: 12 }, () => viewer(cluster.url)));
  const [near, far] = [await viewer(owner.url), await viewer(other.url)];
  expect(await gaugeOf(other.url, 'relays')).toBe(1);
  const sockets = await Promise.all([owner, other].map(({ url }) => gaugeOf(url, 'sockets')));
  expect(sockets[0] + sockets[1]).toBe(crowd.length + 2);
  expect((await ask(other.url, 'GET', 'api/rooms')).rooms).toMatchObject([{ spectators: 14 }]);

  const { ticket, cookie } = await newGuest(owner.url);
  expect(await far.room.request('identify', { ticket })).toBe('ok');
  expect(await far.room.request('say', { text: 'From afar' })).toBe('ok');
  await expect
    .poll(async () => (await near.hears('chat')).lines[0]?.text, PATIENTLY)
    .toBe('From afar');
  expect(await far.room.request('bet', { stake: 1n })).toBe('malformed');
  // MessagePack's encoder would take this for an object with a method.
  const odd = new Map([
    ['constructor', 1],
    ['toJSON', 1],
  ]);
  expect(await far.room.request('steer', odd)).toBe('no-seat');

  const view = far.welcome.view;
  const market = (view.next ? view : await far.hears('announce')).markets.at(-1).id;
  const slip = { id: 'a', nonce: 'b', market, outcome: 0, stake: 50 };
  expect(await far.room.request('bet', slip)).toBe('ok');
  const fights = Promise.all([near, far].map(fightSeenBy));
  await host('PATCH', '/rooms/main', { paused: false });
  const [here, there] = await fights;
  expect(there).toEqual(here);
  await expect.poll(async () => (await far.hears('wallet')).payouts, PATIENTLY).toHaveLength(1);
  expect(near.notices.map(({ kind }) => kind)).not.toContain('wallet');
  const history = await ask(other.url, 'GET', 'api/rooms/main/history', undefined, cookie);
  expect(history.bets).toMatchObject([{ stake: 50, hasReplay: true }]);

  const { id: run } = await ask(owner.url, 'POST', 'api/runs', { daily: false }, cookie);
  const draft = { version: 0, choice: { kind: 'draft', offer: 0 } };
  const moves = cluster.nodes.map(({ url }) =>
    ask(url, 'POST', `api/runs/${run}/moves`, draft, cookie),
  );
  expect(new Set((await Promise.all(moves)).map(({ status }) => status))).toEqual(
    new Set([200, 409]),
  );

  await host('PUT', `/rooms/main/guests/${ticket.split('.')[0]}`, { status: 'banned' });
  await far.left;
  expect(await far.hears('removed')).toMatchObject({ why: 'banned' });

  const { id } = await host('POST', '/rooms', { name: 'Side room' });
  const visitors = await Promise.all(cluster.nodes.map(({ url }) => viewer(url, {}, id)));
  expect(await ask(owner.url, 'DELETE', `api/host/rooms/${id}`)).toEqual({ status: 200 });
  await Promise.all(visitors.map(({ left }) => left));
  await expect(viewer(cluster.url, {}, id)).rejects.toThrow('no such room');

  writeFileSync(join(cluster.place.dataDir, 'packs', 'pack.yaml'), UNBALANCED_PACK);
  const switchOff = async () => (await host('PUT', '/weapons/doom', { dealt: false })).status;
  await expect.poll(switchOff, PATIENTLY).toBe(200);
  const weapons = async () => (await ask(owner.url, 'GET', 'api/host/weapons')).weapons;
  await expect.poll(weapons, PATIENTLY).toMatchObject([{ dealt: false }, { dealt: true }]);

  expect(other.printed.stdout + owner.printed.stdout).not.toContain('not this Redis');

  // Redis comes back empty, and the cluster fills it again.
  const load = await bettingLoad(other.url, 2);
  await load.expectMore('acknowledged');
  await cluster.stopRedis();
  await expect.poll(other.health, PATIENTLY).toBe(503);
  // An order that cannot reach its room changes nothing, so the room and the store still agree.
  const stored = () => readSnapshot(cluster.place, listRooms);
  const before = await stored();
  for (const order of [
    ['PATCH', '/rooms/main', { visibility: 'invitation' }],
    ['POST', '/rooms/main/season'],
    ['POST', '/rooms', { name: 'Unheard of' }],
  ]) {
    expect(await host(...order)).toMatchObject({ status: 503 });
  }
  expect(await stored()).toEqual(before);
  expect(await host('GET', '')).toMatchObject({
    rooms: [{ id: 'main', phase: null }],
    health: { trouble: 'Redis is out of reach.' },
  });
  await cluster.startRedis();
  await other.ready();
  await load.expectMore('results');
  await load.expectMore('acknowledged');

  // A process that is asked to stop hands its rooms over, as in an upgrade.
  expect(await owner.stop()).toBe(0);
  await load.expectMore('acknowledged');
  await load.expectKept(cluster.place);
  expect(other.printed.stderr + owner.printed.stderr).toBe('');
});

test('an owner that alone loses Redis sends its viewers away once its room is taken', async () => {
  const port = await freePort();
  onTestFinished(await startRedis(port));
  const line = await badNetwork(port);
  const shared = { DATABASE_URL: await newDatabase('migrated'), ARENA_DATA_DIR: tempFolder() };
  const start = async (redisPort: number) =>
    briskServer(await freePort(), { ...shared, REDIS_URL: `redis://127.0.0.1:${redisPort}` });
  const owner = await start(line.port);
  await owner.ready();
  const { left } = await viewer(owner.url);
  const other = await start(port);

  line.become('cut');
  await left;
  await expect.poll(() => other.printed.stdout, PATIENTLY).toContain('now runs the room');
  line.become('up');
  await owner.ready();
});

test('processes with one database and a Redis each say what is wrong', async () => {
  const DATABASE_URL = await newDatabase('migrated');
  async function start() {
    const port = await freePort();
    onTestFinished(await startRedis(port));
    const env = { DATABASE_URL, REDIS_URL: `redis://127.0.0.1:${port}` };
    return briskServer(await freePort(), { ...env, ARENA_DATA_DIR: tempFolder() });
  }
  for (const { printed } of [await start(), await start()]) {
    await expect.poll(() => printed.stdout, PATIENTLY).toContain('but not this Redis');
  }
});

test.each([
  [[], ['arena']],
  [
    ['--profile', 'cluster'],
    ['node', 'postgres', 'proxy', 'redis'],
  ],
])('docker-compose accepts the file with %j', (profile, services) => {
  const options = { cwd: packagePath(''), env: cleanEnv, encoding: 'utf8' as const };
  const config = parse(execFileSync(programPath('compose'), [...profile, 'config'], options));
  expect(Object.keys(config.services)).toEqual(expect.arrayContaining(services));
});
