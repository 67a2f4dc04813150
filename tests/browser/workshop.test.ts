import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { arenaJson } from '../fixtures/built-command.ts';
import { EXAMPLE_PACK, MARKUP, MISAIMED_POISON } from '../fixtures/example-pack.ts';
import { PHONE, startBrowser, startServer } from './harness.ts';
import { expectAccessible, expectNoSidewaysScroll, takeAwayWebGl } from './page-checks.ts';

async function openWorkshop(bench: string, device?: typeof PHONE) {
  const [server, browser] = await Promise.all([startServer(), startBrowser()]);
  const page = await browser.visit('about:blank', device);
  await takeAwayWebGl(page);
  await page.goto(`${server.url}/lab#${bench}`);
  return page;
}

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });

/** Presses Copy, and gives what a paste then brings. */
async function copied(page: Page) {
  await button(page, 'Copy').click();
  await button(page, 'Copied').waitFor();
  const scrap = await page.evaluateHandle(() =>
    document.body.appendChild(document.createElement('textarea')),
  );
  await scrap.press('ControlOrMeta+v');
  const text = await scrap.inputValue();
  await scrap.evaluate((element) => element.remove());
  return text;
}

test('the sandbox answers its keys, and the inspector and the tuner copy their edits', async () => {
  const page = await openWorkshop('sandbox');
  const figure = async (name: string) =>
    Number(await page.locator(`dt:text-is("${name}") + dd`).innerText());
  await expect.poll(() => figure('Balls')).toBe(2);
  await page.keyboard.press('Space');
  await expect.poll(() => figure('Balls')).toBe(3);
  await expect.poll(() => figure('Step')).toBeGreaterThan(20);
  expect(await page.getByRole('meter', { name: /^Chance of/ }).count()).toBe(9);

  // After a click, Space still adds a ball and does not press the button again.
  await button(page, 'Pause').click();
  await page.keyboard.press('r');
  await expect.poll(() => figure('Step')).toBe(0);
  await page.keyboard.press('s');
  await expect.poll(() => figure('Step')).toBe(1);
  await page.keyboard.press('Space');
  await expect.poll(() => figure('Balls')).toBe(3);
  await page.keyboard.press('Backspace');
  await expect.poll(() => figure('Balls')).toBe(1);
  expect(await figure('Step')).toBe(3);
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Effects' }).click();
  const number = page.getByRole('spinbutton').first();
  const written = await number.inputValue();
  await number.fill('0.77');
  expect(await page.evaluate(() => navigator.clipboard)).toBeUndefined();
  expect(await copied(page)).toMatch(/^ {2}hit: \[\n {4}\{ do: '.*0\.77/);
  await button(page, 'Revert').click();
  await expect.poll(() => number.inputValue()).toBe(written);

  await page.getByRole('tab', { name: 'Sounds' }).click();
  await page.getByRole('slider', { name: 'Bit depth' }).fill('3');
  await page.getByRole('slider', { name: 'Sample rate' }).fill('8');
  expect(JSON.parse(`{${await copied(page)} "next": 0}`)).toMatchObject({
    parry: { bits: 3, divisor: 8 },
  });
  await expectAccessible(page);
});

test('on a phone, the editor marks problems while the last good pack fights on', async () => {
  const page = await openWorkshop('packs', PHONE);
  const editor = page.getByRole('textbox', { name: 'Pack' });
  const health = (name: string) => page.getByRole('meter', { name: `${name}'s health` });
  await health('Baguette').waitFor();

  await editor.fill(EXAMPLE_PACK.replace('touch', 'tuoch'));
  await button(page, /Line 22 .* did you mean "touch"/).click();
  expect(await editor.evaluate((box) => box.value.slice(box.selectionStart))).toMatch(
    /^when: tuoch/,
  );
  expect(await health('Baguette').count()).toBe(1);
  await expectAccessible(page);

  const mended = EXAMPLE_PACK.replace('name: Baguette', `name: ${MARKUP}`);
  await editor.fill(mended);
  await health(MARKUP).waitFor();
  expect(await page.getByRole('list', { name: 'Problems' }).count()).toBe(0);
  expect(await page.locator('img[src="x"]').count()).toBe(0);

  await page.reload();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download' }).click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(mended);

  await editor.fill(MISAIMED_POISON);
  await page.getByRole('list', { name: 'Warnings' }).getByText('add "to: self"').waitFor();
  await editor.fill(`\`\`\`yaml\n${EXAMPLE_PACK}\`\`\``);
  await button(page, /Line 1 .*code fence/).waitFor();
  await page.getByRole('tab', { name: 'Sounds' }).click();
  await page.getByRole('tab', { name: 'Packs' }).click();
  await health('Hook').waitFor();

  await button(page, 'Back to the example').click();
  await button(page, 'Replace my pack').click();
  await expect.poll(() => editor.inputValue()).toBe(EXAMPLE_PACK);

  const [words] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: 'vocabulary' }).click(),
  ]);
  await words.getByText('Takes this much health. Without to, it is done to other.').waitFor();
  await expectNoSidewaysScroll(words);
  await expectAccessible(words);

  // A second tab, whose draft the first must not overwrite.
  await takeAwayWebGl(words);
  await words.reload();
  await words.getByRole('link', { name: 'a pack' }).click();
  await words.getByRole('textbox', { name: 'Pack' }).fill(`${EXAMPLE_PACK}# newer`);
  await expect.poll(() => editor.inputValue()).toContain('# newer');
  await editor.press('ControlOrMeta+End');
  await editor.pressSequentially('!');
  await words.reload();
  expect(await words.getByRole('textbox', { name: 'Pack' }).inputValue()).toMatch(/# newer!$/);
  await words.close();

  for (const name of ['Packs', 'Sandbox', 'Effects', 'Sounds', 'Widgets']) {
    await page.getByRole('tab', { name }).click();
    await page.getByRole('tabpanel', { name }).waitFor();
    await expectNoSidewaysScroll(page);
  }
});

test('the search finds what the command finds, and plays it', async () => {
  const server = await startServer();
  const page = await (await startBrowser()).visitPlainly(`${server.url}/lab#search`, PHONE);
  await page.getByLabel('Fighter 1').selectOption({ label: 'Sword' });
  await page.getByLabel('Fighter 2').selectOption({ label: 'Dagger' });
  await page.getByRole('radio', { name: '50', exact: true }).check();
  await page.getByRole('button', { name: 'Search' }).tap();
  const best = await arenaJson(
    'simulate --mode duel --fighters sword,dagger --seed friday --count 50 --best 5'.split(' '),
  );
  await expect
    .poll(() => page.locator('.find p bdi').allInnerTexts())
    .toEqual(best.map(({ seed }) => seed));
  await expectNoSidewaysScroll(page);
  await page.getByRole('button', { name: 'Watch' }).first().tap();
  await page.getByRole('button', { name: 'Export a clip' }).waitFor();
  await page.getByRole('button', { name: 'Back to the search' }).tap();
  await expect.poll(() => page.locator('.find').count()).toBe(5);
});
