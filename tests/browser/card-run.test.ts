import type { Locator, Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { button, cardRoom } from './card-table.ts';
import { DESKTOP, PHONE } from './harness.ts';
import { balanceOn, expectAccessible, expectNoSidewaysScroll } from './page-checks.ts';

const ballInHand = (page: Page) =>
  page
    .getByRole('list', { name: 'Your hand' })
    .getByRole('button', { name: /\+1000 chips/ })
    .first();
const placed = (page: Page) => page.getByRole('button', { name: /^Take back/ });
const goldOn = async (page: Page) =>
  Number((await page.getByRole('group', { name: 'Gold' }).innerText()).slice(1));

const focusedOn = (page: Page) => page.evaluate(() => document.activeElement.ariaLabel);

async function centreOf(locator: Locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const HANDS = {
  mouse: {
    device: DESKTOP,
    press: (locator: Locator) => locator.click(),
    async drag(page: Page, from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 4 });
      await page.locator('[data-spot]').first().waitFor();
      await page.mouse.up();
    },
  },
  touch: {
    device: PHONE,
    press: (locator: Locator) => locator.tap(),
    async drag(page: Page, from, to) {
      const screen = await page.context().newCDPSession(page);
      const touch = (type, ...touchPoints) =>
        screen.send('Input.dispatchTouchEvent', { type, touchPoints });
      await touch('touchStart', from);
      await touch('touchMove', { x: from.x, y: from.y - 40 });
      await touch('touchMove', to);
      await page.locator('[data-spot]').first().waitFor();
      await touch('touchEnd');
    },
  },
};

async function draft(page: Page, press) {
  await press(button(page, 'Start a run'));
  const focused = [];
  for (let pick = 1; pick <= 5; pick++) {
    await page.getByText(`Step ${pick} of 5`).waitFor();
    focused.push(await focusedOn(page));
    await press(page.getByRole('list', { name: 'On offer' }).getByRole('button').first());
  }
  await page.getByText('Start with a ball').waitFor();
  expect(focused.slice(1)).toEqual(Array(4).fill('On offer'));
  expect(await focusedOn(page)).toBe('Your hand');
}

it.each(Object.keys(HANDS))('is played from the draft through a shop by %s', async (hand) => {
  const { device, press, drag } = HANDS[hand];
  const page = await (await cardRoom()).visit('run', device);
  await draft(page, press);

  await drag(
    page,
    await centreOf(ballInHand(page)),
    await centreOf(page.getByRole('group', { name: 'The table' })),
  );
  await placed(page).waitFor();
  await press(ballInHand(page));
  expect(await button(page, 'Place: centre').count()).toBe(0);
  await press(button(page, 'Place: top left'));
  await page.getByRole('img', { name: '1 of 3 mana' }).waitFor();
  const arrow = page.getByRole('slider', { name: /^Aim/ }).last();
  // A card in hand hides the arrows, until a press on the bare box puts it down.
  await press(page.getByRole('list', { name: 'Your hand' }).getByRole('button').first());
  await arrow.waitFor({ state: 'detached' });
  await page.getByRole('button', { name: /^Put .* down$/ }).click({ position: { x: 4, y: 4 } });
  const saving = page.waitForResponse(/moves$/);
  await press(arrow);
  await saving;
  await page.reload();
  await expect.poll(() => placed(page).count()).toBe(2);
  expect(await arrow.getAttribute('aria-valuenow')).toBe('15');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  await press(button(page, 'Play'));
  await page.getByText('Past the target!').waitFor();
  await press(button(page, 'Nudge up'));
  await page.getByText('2 nudges').waitFor();
  await press(button(page, 'Cash out'));
  await page.getByRole('heading', { name: 'Round 1 cleared' }).waitFor();
  await page
    .getByText(/^\d+× by the clock$/)
    .first()
    .waitFor();
  const numbersIn = async (selector: string) =>
    (await page.locator(selector).allTextContents()).map((text) =>
      Number(/[\d,]+/.exec(text)[0].replaceAll(',', '')),
    );
  const [start, first, second] = await numbersIn('.breakdown tbody td:nth-of-type(1)');
  expect(await numbersIn('.breakdown-score')).toEqual([start + first + second]);

  await press(button(page, 'To the shop'));
  await page.getByRole('heading', { name: 'Shop' }).waitFor();
  await expect.poll(() => goldOn(page)).toBeGreaterThanOrEqual(10);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  const deck = page.getByRole('list', { name: 'Your deck' }).getByRole('button');
  await press(deck.first());
  await press(button(page, 'Remove for $2'));
  await expect.poll(() => deck.count()).toBe(5);
  await press(button(page, /Buy for \$[46]/));
  await expect.poll(() => deck.count()).toBe(6);
  await press(button(page, 'Round 2'));
  await page.getByRole('img', { name: '4 of 4 mana' }).waitFor();
});

it('is played by keyboard, bet on by a watcher, and verified when it is over', async () => {
  const { visit } = await cardRoom();
  const page = await visit('run');
  const enter = (locator: Locator) => locator.press('Enter');
  await draft(page, enter);

  const watcher = await visit(page.url(), PHONE);
  await button(watcher, /^Bet.*Falls short/).tap();
  await expect.poll(() => balanceOn(watcher)).toBe('900');
  expect(await page.getByRole('button', { name: /^Bet/ }).count()).toBe(0);

  await enter(ballInHand(page));
  await page.locator('[data-spot]:focus').waitFor();
  await page.keyboard.press('Enter');
  await placed(watcher).waitFor();
  await enter(button(page, 'Play'));
  await watcher.getByText('This round, you have 100 on Falls short.').waitFor();
  await page.getByText('Past the target!').waitFor();
  await page.keyboard.press('Enter');
  // Nobody backed the winner, so the stake comes back.
  await watcher
    .getByRole('status')
    .filter({ hasText: /100 on .?Falls short.*refunded/ })
    .waitFor();

  await enter(button(page, 'Deck & link'));
  await enter(button(page, 'Give up'));
  await enter(button(page, 'Yes, end this run'));
  await button(watcher, 'Verify this run').tap();
  await watcher.getByText(/^Verified/).waitFor();
  await button(watcher, 'Watch from here').tap();
  await watcher.getByRole('meter', { name: 'Score' }).getByText('1,000').waitFor();

  await page.goto(new URL('/codex', page.url()).href);
  await page.getByRole('textbox', { name: 'Search' }).fill('1000 chips');
  await page.getByText('+1000 chips').first().waitFor();
});

it('opens a run by itself once an outage is over', async () => {
  const { visit } = await cardRoom();
  const page = await visit('run');
  await button(page, 'Start a run').click();
  await page.getByText('Step 1 of 5').waitFor();

  await page.route('**/api/runs/*', (route) => route.fulfill({ status: 502, body: 'Bad gateway' }));
  await page.reload();
  expect(await page.getByRole('alert').innerText()).toContain('It will open here by itself');
  await page.unrouteAll();
  await expect.poll(() => page.getByText('Step 1 of 5').count()).toBe(1);
});
