import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { loadCatalog } from '../../server/content/catalog.ts';
import { badNetwork } from '../fixtures/bad-network.ts';
import { freePort } from '../fixtures/daemon.ts';
import { subPathProxy } from '../fixtures/nginx.ts';
import { quickDuel } from '../fixtures/quick-duels.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';
import { HOST_NAME, PHONE, startBrowser, startServer } from './harness.ts';
import { balanceOn, betButton } from './page-checks.ts';

const SMALL_DESKTOP = { viewport: { width: 900, height: 520 } };
const STAKE = 100;

const toNumber = (text: string) => Number(text.replaceAll(',', ''));

/** A host's pack in which every weapon is a frail sword, so that a duel takes seconds. */
function quickPacks() {
  const sword = quickDuel().content.weapons.find(({ id }) => id === 'sword');
  const weapons = loadCatalog().weapons.map(({ id, name }) => ({ ...sword, id, name }));
  const folder = tempFolder();
  writeFileSync(join(folder, 'quick.yaml'), JSON.stringify({ weapons }));
  return folder;
}

/** Under /arena/ on a site that nginx serves, across a network that never passes on a goodbye. */
async function startDuelServer() {
  const nginxPort = await freePort();
  const network = await badNetwork(nginxPort, { swallowGoodbyes: true });
  const url = `http://${HOST_NAME}:${network.port}/arena/`;
  const token = 'token-of-the-story';
  const server = await startServer({
    ARENA_ADMIN_TOKEN: token,
    ARENA_BET_SECONDS: '8',
    ARENA_PACKS: quickPacks(),
    ARENA_PUBLIC_URL: url,
    ARENA_TRUST_PROXY: 'on',
  });
  await subPathProxy(nginxPort, new URL(server.localUrl).port);
  const reply = await fetch(`${server.localUrl}/api/host/rooms/main`, {
    method: 'PATCH',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body: JSON.stringify({ playlist: [{ mode: 'duel' }] }),
  });
  expect(reply.status).toBe(200);
  return { ...server, url, network };
}

/** Runs in the page. */
function readScreen() {
  const text = (selector: string) => document.querySelector(selector)?.textContent ?? '';
  return {
    health: [...document.querySelectorAll('.health-bars [role=meter]')].map((bar) =>
      Number(bar.ariaValueNow),
    ),
    winner: text('.winner > h2 .spoken'),
    verdict: text('.winner .card h2'),
    paid: text('.winner .card li [data-tone=gain]'),
    slip: /You have \d|has closed/.exec(text('.bet-slip'))?.[0],
    balance: text('[aria-label="Your coins"]'),
    replays: [...document.querySelectorAll('.match-list a')].map((link) =>
      link.getAttribute('href'),
    ),
  };
}

/** Keeps every state that the page goes through, so that a slow test misses none. */
async function film(page: Page) {
  await page.evaluate(`
    window.film = [];
    new MutationObserver(() => film.push((${readScreen.toString()})()))
      .observe(document.body, { subtree: true, childList: true, characterData: true });
  `);
  return () => page.evaluate<ReturnType<typeof readScreen>[]>('film');
}

/** Bets on one side of the next duel, and gives all that the page showed up to the payout. */
async function back(page: Page, side: number) {
  await page.getByRole('tab', { name: 'Fights' }).click();
  const frames = await film(page);
  // From the film, since the slip moves on to the next match as soon as this one locks.
  for (let answer = 'has closed'; answer === 'has closed';) {
    const from = (await frames()).length;
    await betButton(page, side).click();
    const latest = async () => (await frames()).slice(from).findLast(({ slip }) => slip)?.slip;
    await expect.poll(latest).toBeDefined();
    answer = await latest();
  }

  const payoutFrame = async () => (await frames()).findIndex(({ verdict }) => verdict);
  await expect.poll(payoutFrame, { timeout: 150_000 }).not.toBe(-1);
  const seen = (await frames()).slice(0, (await payoutFrame()) + 1);
  return { seen, last: seen.at(-1)! };
}

test('two watch a duel, one wins, and the coins and the replay outlast a restart', async () => {
  const server = await startDuelServer();
  const browser = await startBrowser();
  const pages = await Promise.all(
    [SMALL_DESKTOP, PHONE].map((size) => browser.visit('about:blank', size)),
  );
  const asked: string[] = [];
  for (const page of pages) page.on('request', (request) => asked.push(request.url()));
  await Promise.all(pages.map((page) => page.goto(server.url)));

  // The server's fights are not seeded. A draw, or a bet that slips to the next match, plays again.
  let coins = [1000, 1000];
  let views;
  do {
    if (views) {
      await Promise.all(pages.map((page) => page.locator('.introductions').waitFor()));
      coins = (await Promise.all(pages.map(balanceOn))).map(toNumber);
    }
    views = await Promise.all(pages.map(back));
  } while (
    views[0].last.replays[0] !== views[1].last.replays[0] ||
    views[0].last.winner === 'A draw!'
  );

  const side = views[0].last.health.findIndex((hp) => hp > 0);
  const [winner, loser] = [views[side], views[1 - side]];
  expect(loser.last.winner).toBe(winner.last.winner);
  expect(loser.last.health).toEqual(winner.last.health);
  expect([winner.last.verdict, loser.last.verdict]).toEqual(['You won!', 'No luck']);

  const [link] = winner.last.replays;
  const fought = winner.seen.filter(({ health }) => health.length > 0 && !health.includes(0));
  const beforeKnockout = fought.at(-1);
  expect(beforeKnockout).toMatchObject({ winner: '', verdict: '' });
  expect(toNumber(beforeKnockout.balance)).toBe(coins[side] - STAKE);
  expect(beforeKnockout.replays).not.toContain(link);

  const paid = toNumber(winner.last.paid.replace('paid', ''));
  const balance = (coins[side] - STAKE + paid).toLocaleString('en');
  const page = pages[side];
  expect(paid).toBeGreaterThan(STAKE);
  await expect.poll(() => balanceOn(page)).toBe(balance);
  await pages[1 - side].close();

  await server.stop();
  await page.getByText('Connection lost').waitFor();
  await server.restart();
  await page.getByText('Connection lost').waitFor({ state: 'hidden' });
  const goodbyes = server.network.swallowed();
  await page.reload();
  await expect.poll(() => balanceOn(page)).toBe(balance);
  await expect.poll(server.network.swallowed).toBeGreaterThan(goodbyes);

  await page.getByRole('tab', { name: 'Fights' }).click();
  await page.locator(`a[href="${link}"]`).click();
  await page.getByRole('radio', { name: '4×' }).check();
  await page.getByRole('button', { name: 'Watch again' }).waitFor();
  expect(await page.evaluate(readScreen)).toMatchObject({
    winner: winner.last.winner,
    health: winner.last.health,
  });
  expect(await page.locator('.picture-stage canvas').count()).toBe(1);
  expect(asked.filter((url) => url.startsWith('http') && !url.startsWith(server.url))).toEqual([]);
});
