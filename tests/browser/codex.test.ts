import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EXAMPLE_PACK, MARKUP } from '../fixtures/example-pack.ts';
import { PHONE, startBrowser, startServer } from './harness.ts';
import { expectAccessible, expectNoSidewaysScroll, takeAwayWebGl } from './page-checks.ts';

test('a pack dropped in while serving is in the codex, where it can be found and watched', async () => {
  const [server, browser] = await Promise.all([startServer(), startBrowser()]);
  const file = join(server.dataDir, 'packs', 'bakery.yaml');
  writeFileSync(
    file,
    EXAMPLE_PACK.replace('name: Baguette', `name: ${MARKUP}\n    says: Stale <i>bread</i>.`),
  );
  await expect.poll(server.output).toContain('bakery.yaml is in play');
  writeFileSync(file, 'weapons: [');
  await expect.poll(server.output).toContain('its last good version stays in play');

  const page = await browser.visit('about:blank', PHONE);
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  const simsFetched = () =>
    new Set(fetched.filter((url) => /\/(demonstrate|lab)-.*\.js$/.test(url))).size;
  await takeAwayWebGl(page);
  await page.goto(`${server.url}/codex`);
  const entries = page.locator('.entry');
  await expect.poll(() => entries.count()).toBeGreaterThan(60);

  const search = page.getByRole('textbox', { name: 'Search' });
  await search.fill('zzzz');
  await page.getByText('Nothing matches').waitFor();
  await search.fill('stale bread');
  await expect.poll(() => entries.count()).toBe(1);
  expect(await entries.innerText()).toMatch(/Stale <i>bread<\/i>\.\s+Exact rules$/);
  await search.fill('stale PARRY crümbs');
  await expect.poll(() => entries.innerText()).toContain('deal 4 damage');
  expect(await entries.textContent()).toContain(`${MARKUP}Pack`);
  expect(simsFetched()).toBe(0);

  await entries.getByRole('button').click();
  await page.getByRole('meter', { name: `${MARKUP}'s health` }).waitFor();
  await expect.poll(() => page.getByRole('timer').innerText()).not.toBe('0:00');
  expect(simsFetched()).toBe(1);
  expect(page.url()).toBe(`${server.url}/codex#weapons/baguette`);
  expect(await page.locator('img[src="x"]').count()).toBe(0);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});
