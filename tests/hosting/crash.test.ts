import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Random } from '../../shared/math/random.ts';
import { bettingLoad, briskServer, expectRecovered, matchesIn } from '../fixtures/betting-load.ts';
import { freePort } from '../fixtures/daemon.ts';
import { newDatabase } from '../fixtures/postgres.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';

const KILLS = Number(process.env.KILLS ?? 3);
const ROUND_MS = 2000;
const START_MS = 400;

test(
  'after kill -9 at any moment, no acknowledged bet is lost and none is paid twice',
  { timeout: 120_000 + KILLS * 30_000 },
  async () => {
    const random = new Random(process.env.SEED ?? 'crash');
    const databaseUrl = process.env.STORE === 'postgres' ? await newDatabase() : undefined;
    const place = { dataDir: tempFolder(), databaseUrl };
    const port = await freePort();
    const start = () =>
      briskServer(port, { ARENA_DATA_DIR: place.dataDir, DATABASE_URL: databaseUrl ?? '' });

    let server = await start();
    await server.ready();
    const load = await bettingLoad(server.url);
    let left = [];
    for (let kill = 1; kill <= KILLS; kill++) {
      // Every third kill falls while the server starts, and is settling what the last one left.
      const whileStarting = kill % 3 === 2;
      if (!whileStarting) {
        await server.ready();
        await expectRecovered(place, left);
        await load.expectMore('acknowledged');
      }
      await setTimeout(random.next() * (whileStarting ? START_MS : ROUND_MS));
      await server.stop('SIGKILL');
      expect(server.printed.stderr).toBe('');
      await load.expectKept(place);
      if (!whileStarting) left = await matchesIn(place);
      server = await start();
    }

    await server.ready();
    await expectRecovered(place, left);
    await load.expectMore('acknowledged');
    expect(await server.stop(), server.printed.stderr).toBe(0);
    await load.expectKept(place);
    const statuses = new Set((await matchesIn(place)).map(({ status }) => status));
    expect(['finished', 'cancelled']).toEqual(expect.arrayContaining([...statuses]));
  },
);
