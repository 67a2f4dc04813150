import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { realClock } from '../../server/clock.ts';
import { testServer } from '../fixtures/test-server.ts';
import { DESKTOP, HOST_NAME, PHONE, startBrowser } from './harness.ts';
import {
  balanceOn,
  betButton,
  expectAccessible,
  expectNoSidewaysScroll,
  takeAwayWebGl,
} from './page-checks.ts';

/** A room whose betting outlasts any test. */
async function openRoom() {
  const server = await testServer({ ARENA_BET_SECONDS: '300' }, { clock: realClock });
  const browser = await startBrowser();
  return async (options = {}) => {
    const page = await browser.visit('about:blank', {
      ...DESKTOP,
      reducedMotion: 'reduce',
      ...options,
    });
    await takeAwayWebGl(page);
    await page.goto(`http://${HOST_NAME}:${server.port}`);
    return page;
  };
}

const focused = (page: Page) =>
  page.evaluate(
    () => document.activeElement?.ariaLabel ?? document.activeElement?.textContent ?? '',
  );

async function tabTo(page: Page, name: RegExp, key = 'Tab') {
  for (let presses = 0; presses < 30 && !name.test(await focused(page)); presses++) {
    await page.keyboard.press(key);
  }
  expect(await focused(page)).toMatch(name);
}

const slipSays = (page: Page) => page.locator('.bet-slip').getByRole('status').innerText();

test('a bet is placed, changed and withdrawn by keyboard alone, as others watch the pools', async () => {
  const visit = await openRoom();
  const [page, onlooker] = [await visit(), await visit()];
  const pools = () => onlooker.locator('.outcome .counter').allInnerTexts();
  await betButton(page, 0).waitFor();

  await tabTo(page, /^Stake$/);
  await page.keyboard.type('500');
  await tabTo(page, /^Bet/);
  // 500 of the 10,500 on this side, times the 20,500 in the whole pool.
  expect(await focused(page)).toBe('Bet 500, pays 976, on Sword');
  await page.keyboard.press('Enter');
  await expect.poll(() => balanceOn(page)).toBe('500');
  await expect.poll(pools).toEqual(['10,500', '10,000']);

  await tabTo(page, /^All in$/, 'Shift+Tab');
  await page.keyboard.press('Space');
  await tabTo(page, /^Bet 1,000.* on Dagger/);
  await page.keyboard.press('Space');
  await expect.poll(() => slipSays(page)).toBe('You have 1,000 on Dagger.');
  await expect.poll(pools).toEqual(['10,000', '11,000']);

  await tabTo(page, /^Withdraw$/);
  await page.keyboard.press('Enter');
  await expect.poll(pools).toEqual(['10,000', '10,000']);
  await expect.poll(() => balanceOn(page)).toBe('1,000');
  expect(await focused(page)).toMatch(/^Bet 1,000.* on Dagger/);
  expect(await onlooker.context().cookies()).toEqual([]);
});

test('on a phone the slip is in reach, refuses a bad stake, and a name stays text', async () => {
  const page = await (await openRoom())({ ...PHONE, viewport: { width: 390, height: 844 } });
  await page.getByRole('textbox', { name: 'Stake' }).fill('1001');
  await betButton(page, 0).tap();
  expect(await slipSays(page)).toBe('You do not have that many coins.');
  await page.getByRole('button', { name: '25', exact: true }).tap();
  await betButton(page, 0).tap();
  await expect.poll(() => balanceOn(page)).toBe('975');

  const slip = await page.locator('.bet-slip').boundingBox();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  expect(slip.y + slip.height).toBeLessThanOrEqual(844);
  expect(await page.locator('.picture-stage').boundingBox()).toMatchObject({ x: 0, width: 390 });
  await expectNoSidewaysScroll(page);

  await page.getByRole('button', { name: 'Dagger', exact: true }).tap();
  const tip = await page.getByRole('tooltip').boundingBox();
  expect(tip.x).toBeGreaterThanOrEqual(0);
  expect(tip.x + tip.width).toBeLessThanOrEqual(390);
  expect(await page.getByRole('tooltip').innerText()).toContain('Spins faster and faster');
  // The tip lies over a bet button, which a tap that puts it away must not press.
  const hidden = await betButton(page, 1).boundingBox();
  const spot = [hidden.x + hidden.width / 2, hidden.y + 10] as const;
  expect(spot[1]).toSatisfy((y) => y > tip.y && y < tip.y + tip.height);
  await page.touchscreen.tap(...spot);
  await page.getByRole('tooltip').waitFor({ state: 'detached' });

  const name = page.getByRole('textbox', { name: 'Your name' });
  await page.getByRole('tab', { name: 'Wallet' }).tap();
  await name.fill(' ');
  await name.press('Enter');
  await page.getByText('A name has 1 to').waitFor();
  await name.fill('<b>Zoë</b>');
  await name.press('Enter');
  await page.getByText('Name saved.').waitFor();
  await page.reload();
  await page.getByRole('tab', { name: 'Wallet' }).tap();
  await expect.poll(() => name.inputValue()).toBe('<b>Zoë</b>');
  expect(await slipSays(page)).toBe('You have 25 on Sword.');
});

test("a mouse that darts from a fighter's name to its button bets, though the tip lay there", async () => {
  const page = await (await openRoom())();
  await page.getByRole('button', { name: 'Dagger', exact: true }).hover();
  const tip = await page.getByRole('tooltip').boundingBox();
  const hidden = await betButton(page, 1).boundingBox();
  const spot = [hidden.x + hidden.width / 2, hidden.y + 10] as const;
  expect(spot[1]).toSatisfy((y) => y > tip.y && y < tip.y + tip.height);
  await page.mouse.click(...spot);
  await expect.poll(() => slipSays(page)).toMatch(/^You have \d+ on Dagger/);
});

test('a keyboard keeps its place when a dialog or a control goes, and bets are called aloud', async () => {
  const page = await (await openRoom())();
  await page
    .locator('[aria-live]', { hasText: 'Bets are open on Sword against Dagger.' })
    .waitFor();
  await page.getByRole('button', { name: 'Enter the ring' }).press('Enter');
  await page.getByLabel("Fighter's name").fill('Ann');
  await page.getByRole('dialog').getByRole('button', { name: 'Join the queue' }).press('Space');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  const focusIsIn = (part: string) => page.locator(`${part}:focus-within`).waitFor();
  await focusIsIn('.apron');

  await betButton(page, 0).focus();
  await betButton(page, 0).evaluate((button) => button.remove());
  await focusIsIn('.bet-slip');
  expect(await page.locator('button:focus').count()).toBe(0);
  // As when the user turns to another window: the element hears of it, but keeps the focus.
  await page.evaluate(() => document.activeElement.dispatchEvent(new FocusEvent('blur')));
  expect(await page.locator(':focus').getAttribute('tabindex')).toBe('-1');

  await page.evaluate(() => {
    const rows = [1, 2, 3].map((row) => `<li><button>Row ${row}</button></li>`);
    document
      .querySelector('.bet-slip')
      .insertAdjacentHTML('beforeend', `<ul>${rows.join('')}</ul>`);
  });
  await page.getByRole('button', { name: 'Row 2' }).focus();
  await page.evaluate(() => document.activeElement.parentElement.remove());
  await page.keyboard.press('Tab');
  expect(await focused(page)).toBe('Row 3');
});

test('the smallest phones show the stage and the bet buttons at once, the way to join, and a menu', async () => {
  const page = await (await openRoom())(PHONE);
  await betButton(page, 0).waitFor();
  for (const [width, height] of [
    [667, 375],
    [390, 664],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of [page.locator('.picture'), betButton(page, 1)]) {
      const box = await part.boundingBox();
      expect(box.y).toBeGreaterThanOrEqual(0);
      expect(box.y + box.height).toBeLessThanOrEqual(height);
    }
    await expectNoSidewaysScroll(page);
  }
  await page.getByRole('button', { name: 'Enter the ring' }).tap();
  const join = await page.getByRole('button', { name: 'Join the queue' }).boundingBox();
  expect(join.y + join.height).toBeLessThanOrEqual(568);
  await page.getByRole('button', { name: 'Cancel' }).tap();
  await page.getByRole('button', { name: 'Menu' }).tap();
  await page.getByRole('link', { name: 'Ratings' }).tap();
  await page.waitForURL('**/ratings');
});

test('the hand follows the mouse and is crossed by a refusal, and a click skips typing', async () => {
  const page = await (await openRoom())({ reducedMotion: 'no-preference' });
  const pointer = page.locator('.pointer');
  await betButton(page, 0).waitFor();
  await page.mouse.move(300, 200);
  await pointer.waitFor();
  expect(await pointer.evaluate((hand) => hand.style.translate)).toBe('300px 200px');
  const stake = page.getByRole('textbox', { name: 'Stake' });
  await stake.hover();
  await pointer.waitFor({ state: 'hidden' });

  // With time stopped, the cross stays and the typewriter gets nowhere by itself.
  await stake.fill('1001');
  await page.evaluate(() => {
    performance.now = () => 0;
    const soon = setTimeout;
    window.setTimeout = (run, ms = 0) => (ms < 300 ? soon(run, ms) : 0);
  });
  await betButton(page, 0).click();
  await expect.poll(() => pointer.getAttribute('data-crossed')).toBe('true');

  const untyped = async () => (await page.locator('.untyped').allTextContents()).join('');
  await page.getByRole('tab', { name: 'Wallet' }).click();
  await expect.poll(untyped).toBe('In hand1,000Staked0Total1,000');
  await page.locator('.ledger').click();
  await expect.poll(untyped).toBe('');
});

test('no theme has a serious accessibility finding, and settings are remembered', async () => {
  const page = await (await openRoom())();
  await betButton(page, 0).click();
  await page.getByRole('button', { name: 'Withdraw' }).waitFor();
  await page.getByRole('tab', { name: 'Wallet' }).click();

  for (const theme of ['Emoji', 'Slate', 'Night']) {
    await page.getByRole('button', { name: 'Settings' }).click();
    await page.getByRole('radio', { name: theme }).check();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect.poll(() => focused(page)).toBe('Settings');
    await expectAccessible(page);
  }
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);

  await page.getByRole('button', { name: 'Mute' }).click();
  await page.reload();
  await page.getByRole('button', { name: 'Unmute' }).waitFor();
  expect(await page.locator('html').getAttribute('data-theme')).toBe('night');
});

test('a browser without WebGL, a wrong room and a wrong replay each get a clear message', async () => {
  const page = await (await openRoom())();
  expect(await page.getByRole('alert').innerText()).toContain('WebGL');

  async function alertAt(path: string) {
    await page.goto(new URL(`/${path}`, page.url()).href);
    return page.locator('.dead-end').getByRole('alert').innerText();
  }
  expect(await alertAt('r/nowhere')).toBe(
    'This room has closed, it needs an invitation, or its link is wrong.',
  );
  expect(await alertAt('m/nothing')).toBe('There is no replay of that match.');
  expect(await alertAt('no/such/page')).toBe('Nothing lives at this address.');
});

test('a page that meets a server of another protocol reloads, and then takes bets', async () => {
  const page = await (await openRoom())();
  // For one load of the page, the welcome's number is one higher.
  await page.addInitScript(() => {
    sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
    if (sessionStorage.loads !== '1') return;
    window.WebSocket = class extends WebSocket {
      constructor(...args) {
        super(...args);
        this.addEventListener('message', ({ data }) => {
          const bytes = new Uint8Array(data);
          const at = String.fromCharCode(...bytes).indexOf('protocol');
          if (at >= 0) bytes[at + 'protocol'.length]++;
        });
      }
    };
  });
  await page.reload();
  await page.waitForEvent('load');
  await betButton(page, 0).click();
  await expect.poll(() => balanceOn(page)).toBe('900');
  expect(await page.evaluate(() => sessionStorage.loads)).toBe('2');
});
