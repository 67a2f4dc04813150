import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { readReplay } from '../../shared/replay/replay-file.ts';
import { badNetwork } from '../fixtures/bad-network.ts';
import { freePort } from '../fixtures/daemon.ts';
import { spawnServer } from '../fixtures/server-process.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';
import { HOST_NAME, PHONE, startBrowser } from './harness.ts';
import { expectAccessible, expectNoSidewaysScroll } from './page-checks.ts';

const PARTY_SERVER = join(import.meta.dirname, '../fixtures/party-server.ts');
const TOKEN = 'the-token-of-the-host';
/** Written out from docs/party.md, by the number of sides and then by place. */
const POINTS = { 2: [100, 10], 3: [100, 55, 10], 4: [100, 70, 40, 10] };

/** By the room's replays alone: each name's points in the three rounds, and who won a tie-break. */
async function pointsByReplays(api: string) {
  const { matches } = await (await fetch(`${api}/matches?room=main`)).json();
  const points = {};
  let tieWinner;
  for (const [round, { id }] of matches.toReversed().entries()) {
    const bytes = await (await fetch(`${api}/matches/${id}/replay`)).bytes();
    const { spec, result } = readReplay(bytes);
    for (const { name, side } of spec.fighters) {
      const place = result.placings.indexOf(side);
      if (round > 2) tieWinner = place === 0 ? name : tieWinner;
      else
        (points[name] ??= [0, 0, 0])[round] =
          POINTS[result.placings.length][place] * (round === 2 ? 2 : 1);
    }
  }
  return { points, tieWinner };
}

test('a whole party, with a latecomer, a phone that drops and a crash, has the right points and one champion', async () => {
  const env = {
    PORT: String(await freePort()),
    ARENA_DATA_DIR: tempFolder(),
    ARENA_ADMIN_TOKEN: TOKEN,
  };
  const start = (more = {}) =>
    spawnServer(process.execPath, [PARTY_SERVER], { env: { ...env, ...more } });
  const [server, browser] = await Promise.all([start({ HOLD_PICKS: '1' }), startBrowser()]);
  const network = await badNetwork(server.port);
  const [url, api] = [`http://${HOST_NAME}:${env.PORT}`, `http://127.0.0.1:${env.PORT}/api`];
  const order = (method: string, path: string, body?: object) =>
    fetch(`${api}/host/rooms/main${path}`, {
      method,
      headers: { authorization: `Bearer ${TOKEN}`, connection: 'close' },
      body: JSON.stringify(body),
    }).then((response) => response.json());
  async function formOf(name: string, at: string, button: string) {
    const page = await browser.visitPlainly(at, PHONE);
    await page.getByRole('button', { name: button }).tap();
    await page.getByLabel("Fighter's name").fill(name);
    return page;
  }
  async function sendForm(page) {
    await page.getByRole('button', { name: 'Join', exact: true }).tap();
    await page.getByRole('button', { name: 'Your fighter' }).waitFor();
    return page;
  }

  const host = await browser.visitPlainly(`${url}/admin#${TOKEN}`);
  await host.getByRole('button', { name: 'A party' }).click();
  await host.getByRole('heading', { name: '0 players in the lobby' }).waitFor();
  await host.getByLabel('Length').selectOption('3 rounds');
  const [ann, bo] = await Promise.all([
    formOf('Ann', url, 'Count me in').then(sendForm),
    formOf('=Bo', `http://${HOST_NAME}:${network.port}`, 'Count me in').then(sendForm),
    formOf('<i>Cy</i>', url, 'Join the party').then(sendForm),
  ]);
  await ann.getByRole('heading', { name: '3 players' }).waitFor();
  await ann.getByRole('heading', { name: '3 rounds' }).waitFor();
  await expectAccessible(ann);
  // Still typing when the lobby closes.
  const di = await formOf('Di', url, 'Count me in');
  await host.getByRole('button', { name: 'Start', exact: true }).click();
  await ann.getByRole('heading', { name: 'After round 1 of 3' }).waitFor();
  await ann.getByText(/^You are \w+, with \d+ points$/).waitFor();
  await ann.getByRole('button', { name: /^Pick New weapon/ }).tap();
  await ann.getByText('Yours ✓').waitFor();
  await sendForm(di);
  await di.getByText('You join at the next round').waitFor();
  // The console stops asking for news, so what it shows is out of date when the standings are saved.
  await host.getByRole('button', { name: 'Save the standings' }).waitFor();
  await host.clock.pauseAt(Date.now() + 60_000);
  network.become('cut');

  process.kill(server.pid, 'SIGUSR2');
  async function roundsBegun() {
    const { rounds } = (await order('GET', '')).party;
    if (rounds.length === 1) await order('POST', '/cancel');
    return rounds.length;
  }
  await expect.poll(roundsBegun, { interval: 800 }).toBeGreaterThan(1);
  await server.stop('SIGKILL');
  network.become('up');
  await start();
  await Promise.all([ann, bo].map((page) => page.getByRole('list', { name: 'Podium' }).waitFor()));
  await expectAccessible(ann);
  await expectNoSidewaysScroll(ann);

  async function savedRows() {
    const [file] = await Promise.all([
      host.waitForEvent('download'),
      host.getByRole('button', { name: 'Save the standings' }).click(),
    ]);
    return parse(readFileSync(await file.path()), { bom: true, from: 2 });
  }
  const rows = await savedRows();
  await host.clock.resume();
  await host.getByRole('button', { name: 'Play again' }).waitFor();
  await host.context().setOffline(true);
  expect(await savedRows()).toEqual(rows);
  const { points, tieWinner } = await pointsByReplays(api);
  const totalOf = (name) => points[name].reduce((a, b) => a + b);
  expect(
    Object.fromEntries(rows.map(([, name, ...figures]) => [name, figures.map(Number)])),
  ).toEqual(
    Object.fromEntries(
      Object.keys(points).map((name) => [
        name.replace(/^=/, "'="),
        [totalOf(name), ...points[name]],
      ]),
    ),
  );
  expect([points.Di[0], Object.values(points).flat().filter(Boolean).length]).toEqual([0, 11]);
  const champion = tieWinner ?? Object.keys(points).toSorted((a, b) => totalOf(b) - totalOf(a))[0];
  expect(rows.filter(([rank]) => rank === '1').map(([, name]) => name.replace("'", ''))).toEqual([
    champion,
  ]);
  expect(await bo.getByRole('list', { name: 'Podium' }).locator('bdi').first().textContent()).toBe(
    champion,
  );

  await ann.getByRole('tab', { name: 'Leaders' }).tap();
  await ann.getByText('Fighters', { exact: true }).tap();
  const link = await ann.getByRole('link', { name: champion }).getAttribute('href');
  await ann.goto(`${url}/${link}`);
  await ann.getByText('1 party game won').waitFor();
  await expectAccessible(ann);
});
