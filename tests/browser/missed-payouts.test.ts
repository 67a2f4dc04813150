import { join } from 'node:path';
import { expect, test } from 'vitest';
import { badNetwork } from '../fixtures/bad-network.ts';
import { freePort } from '../fixtures/daemon.ts';
import { newDatabase } from '../fixtures/postgres.ts';
import { quickDuels, riggedDuel } from '../fixtures/quick-duels.ts';
import { spawnServer } from '../fixtures/server-process.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';
import { testServer } from '../fixtures/test-server.ts';
import { viewer } from '../fixtures/viewer.ts';
import { DESKTOP, HOST_NAME, PHONE, startBrowser } from './harness.ts';
import {
  balanceOn,
  betOn,
  expectAccessible,
  expectNoSidewaysScroll,
  settlementOn,
} from './page-checks.ts';

const HELD_SERVER = join(import.meta.dirname, '../fixtures/held-server.ts');

test.each([
  ['SIGKILL', 'SQLite'],
  ['SIGKILL', 'PostgreSQL'],
  ['SIGTERM', 'SQLite'],
] as const)(
  'after %s in mid-fight on %s, a card says what became of each bet',
  async (signal, store) => {
    const env = {
      PORT: String(await freePort()),
      ARENA_DATA_DIR: tempFolder(),
      DATABASE_URL: store === 'SQLite' ? '' : await newDatabase('migrated'),
    };
    const start = () => spawnServer(process.execPath, [HELD_SERVER], { env });
    const [server, browser] = await Promise.all([start(), startBrowser()]);
    const url = `http://${HOST_NAME}:${env.PORT}`;
    const [loser, winner] = await Promise.all(
      [PHONE, DESKTOP].map((size) => browser.visitPlainly(url, size)),
    );
    await betOn(loser, 'Fuse', 940);
    await betOn(winner, 'Stick', 100);

    process.kill(server.pid, 'SIGUSR2');
    await loser.getByText('You have 940 on Fuse.').waitFor({ state: 'detached' });
    await betOn(loser, 'Stick', 60);
    await server.stop(signal);
    await start();

    await expect
      .poll(() => settlementOn(loser))
      .toBe(
        'No luck Got it Winner: 940 on Fuse lost Stick wins. ' +
          'Winner: 60 on Stick refunded It was called off. Net −940 Top-up, on the house +40',
      );
    // 100 of the 10,100 on Stick, times the 21,040 in the whole pool.
    await expect
      .poll(() => settlementOn(winner))
      .toBe('You won! Got it Winner: 100 on Stick paid 208 Stick wins. Net +108');
    await expect.poll(() => Promise.all([loser, winner].map(balanceOn))).toEqual(['100', '1,108']);
    await expectAccessible(loser);
    await expectNoSidewaysScroll(loser);

    const colourOf = (selector: string) =>
      loser.locator(selector).evaluate((element) => getComputedStyle(element).color);
    expect(await colourOf('.settlement-card button')).toBe(await colourOf('.settlement-card'));

    // It outlasts a reload, until it is put away.
    await loser.reload();
    await loser.getByRole('button', { name: 'Got it' }).tap();
    await betOn(loser, 'Stick', 5);
    await loser.reload();
    await betOn(loser, 'Stick', 6);
    expect(await loser.locator('.settlement-card').count()).toBe(0);
  },
);

test('a payout that falls in a network cut is told when the page is back', async () => {
  const server = await testServer({}, { programme: quickDuels([riggedDuel(1)]) });
  const network = await badNetwork(server.port);
  const { notices } = await viewer(server.url);
  const page = await (await startBrowser()).visitPlainly(`http://${HOST_NAME}:${network.port}`);
  await betOn(page, 'Stick');

  network.become('cut');
  await server.clock.runUntil(() => notices.filter(({ kind }) => kind === 'lock').length === 2);
  network.become('up');
  await expect
    .poll(() => settlementOn(page))
    .toBe('You won! Got it Winner: 100 on Stick paid 199 Stick wins. Net +99');
});
