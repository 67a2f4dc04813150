import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { realClock } from '../../server/clock.ts';
import { openStore } from '../../server/store/open-store.ts';
import { badNetwork } from '../fixtures/bad-network.ts';
import { bettingLoad, briskServer, matchesIn } from '../fixtures/betting-load.ts';
import { ask, TOKEN } from '../fixtures/cluster.ts';
import { freePort } from '../fixtures/daemon.ts';
import { memoryStore } from '../fixtures/memory-store.ts';
import { newDatabase } from '../fixtures/postgres.ts';
import { quickDuels, riggedDuel } from '../fixtures/quick-duels.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';
import { testRoom } from '../fixtures/test-room.ts';
import { testServer } from '../fixtures/test-server.ts';
import { newGuest, PATIENTLY, viewer } from '../fixtures/viewer.ts';

/** As it goes to PostgreSQL, and unlike the "committed" that begins a transaction. */
const COMMIT = 'commit\0';

async function expectShowToGoOn(server, place, fail: () => unknown, mend: () => unknown) {
  await server.ready();
  const load = await bettingLoad(server.url, 2);
  await load.expectMore('acknowledged');

  fail();
  await expect.poll(() => load.replies.at(-1), PATIENTLY).toBe('unavailable');
  await expect.poll(server.health, PATIENTLY).toBe(503);
  const { acknowledged } = load;
  const newcomer = await viewer(server.url);
  await newcomer.hears('lock');
  await newcomer.hears('result');
  expect(newcomer.batches).not.toEqual([]);
  expect(await newcomer.hears('announce')).toMatchObject({ markets: [] });
  expect(load.acknowledged).toBe(acknowledged);
  const stranded = await matchesIn(place);

  await mend();
  await load.expectMore('acknowledged');
  await server.ready();
  const unsettled = async () =>
    (await matchesIn(place)).filter(
      ({ id, status }) => /announced|locked/.test(status) && stranded.some((old) => old.id === id),
    );
  await expect.poll(unsettled, { ...PATIENTLY, interval: 200 }).toEqual([]);
  await load.expectKept(place);
  const logged = server.printed.stdout.trim().split('\n').slice(1);
  expect(logged.map((line) => JSON.parse(line).msg).join()).toContain('The store failed');
}

// Only Linux can limit the files of a process that is already running.
test.runIf(process.platform === 'linux')('a full disk stops betting, not the show', async () => {
  const place = { dataDir: tempFolder() };
  const server = await briskServer(await freePort(), {
    ARENA_DATA_DIR: place.dataDir,
    ARENA_ADMIN_TOKEN: TOKEN,
  });
  const allow = (bytes: string) => () =>
    execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
  await expectShowToGoOn(server, place, allow('0'), async () => {
    expect((await ask(server.url, 'GET', 'api/host')).health.trouble).toMatch(/cannot be written/);
    const { error } = await ask(server.url, 'POST', 'api/host/rooms/main/cancel');
    expect(error).toMatch(/nothing was called off/);
    allow('unlimited')();
  });
});

/** A new database, and a second address for it that lies across a bad network. */
async function distantDatabase() {
  const url = await newDatabase('migrated');
  const distant = new URL(url);
  const network = await badNetwork(Number(distant.port));
  distant.port = `${network.port}`;
  return { url, distantUrl: distant.href, network };
}

test('a database that falls silent stops betting, not the show', async () => {
  const { url, distantUrl, network } = await distantDatabase();
  const place = { dataDir: tempFolder(), databaseUrl: url };
  const env = { ARENA_DATA_DIR: place.dataDir, DATABASE_URL: distantUrl };
  const server = await briskServer(await freePort(), env);
  await expectShowToGoOn(
    server,
    place,
    () => network.become('silent'),
    () => network.become('up'),
  );
});

test('a guest who comes while the database is lost is shown no wallet, and then their own', async () => {
  const { distantUrl, network } = await distantDatabase();
  const { url } = await testServer(
    { DATABASE_URL: distantUrl, ARENA_BET_SECONDS: '600' },
    { clock: realClock },
  );
  const { cookie } = await newGuest(url);
  const before = await viewer(url, { cookie });
  const [market] = (before.welcome.view.next ? before.welcome.view : await before.hears('announce'))
    .markets;
  const bet = { id: 'a', nonce: 'b', market: market.id, outcome: 0, stake: 250 };
  expect(await before.room.request('bet', bet)).toBe('ok');

  network.become('cut');
  const during = await viewer(url, { cookie });
  expect(during.welcome.wallet).toBeUndefined();
  await expect.poll(network.refused, PATIENTLY).toBeGreaterThan(network.refused() + 6);
  expect(during.room.connection.isOpen).toBe(true);

  network.become('up');
  await during.left;
  expect((await viewer(url, { cookie })).welcome.wallet.balance).toBe(750);
  expect(before.room.connection.isOpen).toBe(true);
});

test('the console is not told that a lost database is well, even behind a proxy', async () => {
  const { distantUrl, network } = await distantDatabase();
  const { url } = await testServer({
    DATABASE_URL: distantUrl,
    ARENA_PUBLIC_URL: 'https://example.org/',
    ARENA_ADMIN_TOKEN: TOKEN,
  });
  expect((await ask(url, 'GET', 'api/host')).status).toBe(200);
  network.become('cut');
  expect((await ask(url, 'GET', 'api/host')).status).toBe(503);
});

test("a host's order whose answer is lost is not confirmed, and the room follows the store", async () => {
  const { distantUrl, network } = await distantDatabase();
  const { url } = await testServer(
    { DATABASE_URL: distantUrl, ARENA_ADMIN_TOKEN: TOKEN, ARENA_BET_SECONDS: '600' },
    { clock: realClock },
  );
  const { cookie, ticket } = await newGuest(url);
  const ann = await viewer(url, { cookie });
  if (!ann.welcome.view.next) await ann.hears('announce');
  async function loseAnswerTo(statement: string, method: string, path: string, body?: object) {
    network.loseAnswerTo(statement, COMMIT);
    const { status, error } = await ask(url, method, `api/host/rooms/main/${path}`, body);
    expect([status, error]).toEqual([503, expect.stringContaining('did not confirm')]);
  }

  await loseAnswerTo('set "season"', 'POST', 'season');
  await expect.poll(async () => (await ann.hears('rules')).rules.season, PATIENTLY).toBe(2);
  await loseAnswerTo('into "members"', 'PUT', `guests/${ticket.split('.')[0]}`, {
    status: 'banned',
  });
  expect(await ann.hears('removed')).toMatchObject({ why: 'banned' });
});

test('when the answer to a commit is lost, guests are told what it did', async () => {
  const { distantUrl, network } = await distantDatabase();
  const { store, audit } = await memoryStore(undefined, distantUrl);
  const arena = await testRoom(store, quickDuels([riggedDuel(1)]));
  const told = (guest: string) =>
    arena.whispered.findLast((each) => each.guest === guest && each.wallet)?.wallet;
  const [house] = arena.view().markets;

  network.loseAnswerTo('into "bets"', COMMIT);
  const replies = await Promise.all([arena.bet('ann', 1, 100), arena.bet('bob', 0, 40)]);
  expect(replies).toEqual(['unavailable', 'unavailable']);
  await arena.clock.runFor(1);
  expect([told('ann').balance, told('bob').balance]).toEqual([900, 960]);
  expect(arena.view().markets[0].pools).toEqual([house.pools[0] + 40, house.pools[1] + 100]);

  await arena.reach('fight');
  network.loseAnswerTo('into "replays"', COMMIT);
  await arena.reach('betting');
  const wallet = await store.walletOf({ room: 'main', guest: 'ann' });
  expect(wallet.balance).toBeGreaterThan(1000);
  expect(told('ann')).toEqual(wallet);
  expect(await audit()).toMatchObject({ ok: true });
});

test('a server that was cut off stays out of a database that another has taken', async () => {
  const { url, distantUrl, network } = await distantDatabase();
  await using first = await openStore({ dataDir: '', databaseUrl: distantUrl });
  const answer = () => first.listRooms(undefined).catch(({ message }) => message);
  network.become('cut');
  {
    await using _ = await openStore({ dataDir: '', databaseUrl: url });
    network.become('up');
    await expect.poll(answer, PATIENTLY).toMatch(/another server is using it/);
  }
  await expect.poll(answer, PATIENTLY).toEqual([]);
});
