import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { badNetwork } from '../fixtures/bad-network.ts';
import { bettingLoad, briskServer, matchesIn } from '../fixtures/betting-load.ts';
import { freePort } from '../fixtures/daemon.ts';
import { newDatabase } from '../fixtures/postgres.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';
import { PATIENTLY, viewer } from '../fixtures/viewer.ts';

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
  expect(load.acknowledged).toBe(acknowledged);
  const stranded = await matchesIn(place);

  mend();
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
  const server = await briskServer(await freePort(), { ARENA_DATA_DIR: place.dataDir });
  const allow = (bytes: string) => () =>
    execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
  await expectShowToGoOn(server, place, allow('0'), allow('unlimited'));
});

test('a database that falls silent stops betting, not the show', async () => {
  const place = { dataDir: tempFolder(), databaseUrl: await newDatabase('migrated') };
  const url = new URL(place.databaseUrl);
  const network = await badNetwork(Number(url.port));
  url.port = `${network.port}`;
  const env = { ARENA_DATA_DIR: place.dataDir, DATABASE_URL: url.href };
  const server = await briskServer(await freePort(), env);
  await expectShowToGoOn(
    server,
    place,
    () => network.become('silent'),
    () => network.become('up'),
  );
});
