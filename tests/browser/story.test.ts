import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { loadCatalog } from '../../server/content/catalog.ts';
import { quickDuel } from '../fixtures/quick-duels.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';
import { PHONE, startBrowser, startServer } from './harness.ts';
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

async function startDuelServer() {
  const token = 'token-of-the-story';
  const server = await startServer({
    ARENA_ADMIN_TOKEN: token,
    ARENA_BET_SECONDS: '8',
    ARENA_PACKS: quickPacks(),
  });
  const reply = await fetch(`${server.localUrl}/api/host/rooms/main`, {
    method: 'PATCH',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body: JSON.stringify({ playlist: [{ mode: 'duel' }] }),
  });
  expect(reply.status).toBe(200);
  return server;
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
    ledger: [...document.querySelectorAll('.winner dd')].map((value) => value.textContent),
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
  const answer = page.locator('.bet-slip').getByText(/^You have|has closed/);
  do await betButton(page, side).click();
  while ((await answer.innerText()).includes('has closed'));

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

  const paid = toNumber(winner.last.ledger[1]);
  const balance = (coins[side] - STAKE + paid).toLocaleString('en');
  const page = pages[side];
  expect(paid).toBeGreaterThan(STAKE);
  await expect.poll(() => balanceOn(page)).toBe(balance);
  await pages[1 - side].close();

  await server.stop();
  await page.getByText('Connection lost').waitFor();
  await server.restart();
  await page.getByText('Connection lost').waitFor({ state: 'hidden' });
  await page.reload();
  await expect.poll(() => balanceOn(page)).toBe(balance);

  await page.getByRole('tab', { name: 'Fights' }).click();
  await page.locator(`a[href="${link}"]`).click();
  await page.getByRole('radio', { name: '4×' }).check();
  await page.getByRole('button', { name: 'Watch again' }).waitFor();
  expect(await page.evaluate(readScreen)).toMatchObject({
    winner: winner.last.winner,
    health: winner.last.health,
  });
  expect(await page.locator('canvas').count()).toBe(1);
});
