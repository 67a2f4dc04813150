// What every page does, whichever screen it shows.
import { expect, test } from 'vitest';
import { hostedServer } from '../fixtures/hosted-server.ts';
import { HOST_NAME, PHONE, startBrowser } from './harness.ts';
import { betButton, betOn, takeAwayWebGl } from './page-checks.ts';

async function blankPhone() {
  const pace = { betSeconds: 3600, lockSeconds: 0, payoutSeconds: 0, voteSeconds: 0 };
  const [server, browser] = await Promise.all([hostedServer({ pace }), startBrowser()]);
  await server.host('PATCH', '/rooms/main', { paused: false });
  const page = await browser.visit('about:blank', PHONE);
  await takeAwayWebGl(page);
  return { server, page, site: `http://${HOST_NAME}:${server.port}/` };
}

test('what is first opened during an outage appears when it is over, with no reload', async () => {
  const { page, site } = await blankPhone();
  await page.goto(site);
  await page.getByRole('log', { name: 'Chat' }).waitFor();
  const notice = page.getByText('Part of the page has not loaded');

  await page.context().setOffline(true);
  await page.getByRole('tab', { name: 'Leaders' }).click();
  await notice.waitFor();
  await page.context().setOffline(false);
  await page.getByText('Nobody has won or lost').waitFor();
  await notice.waitFor({ state: 'hidden' });

  await betOn(page, 'Stick');
  // A proxy answers for a server that is down.
  await page.route('**/assets/history-*', (route) => route.fulfill({ status: 502 }));
  await page.getByRole('tab', { name: 'Wallet' }).click();
  await page.getByRole('button', { name: 'Your bets' }).click();
  await notice.waitFor();
  await page.unrouteAll();
  await page.getByRole('dialog', { name: 'Your bets' }).waitFor();
  await notice.waitFor({ state: 'hidden' });

  await page.keyboard.press('Escape');
  await page.route('**/assets/moving-*', (route) => route.fulfill({ status: 404 }));
  await page.getByRole('button', { name: 'Use another device' }).click();
  await expect.poll(() => page.getByText('Reload the page').count()).toBe(1);
});

test('a phone keeps its choice of motion, its screen on, its sound, and its figures untranslated', async () => {
  const { page, site, server } = await blankPhone();
  await page.addInitScript(() => {
    const request = async () => void (document.documentElement.dataset.locks += 'x');
    Object.assign(navigator, { audioSession: { type: 'auto' }, wakeLock: { request } });
    addEventListener(
      'readystatechange',
      () => (document.documentElement.dataset.locks ??= ''),
      true,
    );
  });
  await page.goto(site);
  const root = page.locator('html');
  async function motionWhenSystemSays(reducedMotion: 'reduce' | 'no-preference') {
    // This listener is the later one, so the page's own has run by the time that it does.
    await page.evaluate(`{
      window.query = matchMedia('(prefers-reduced-motion: reduce)');
      window.changed = new Promise((resolve) => (query.onchange = () => resolve()));
      undefined;
    }`);
    await page.emulateMedia({ reducedMotion });
    await page.evaluate('changed');
    return root.getAttribute('data-motion');
  }

  await betButton(page, 0).waitFor();
  expect(await motionWhenSystemSays('reduce')).toBe('reduced');
  expect(await motionWhenSystemSays('no-preference')).toBe('full');
  expect(await page.evaluate(() => localStorage.getItem('arena.reduced-motion'))).toBeNull();
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('switch', { name: 'Reduce motion' }).check();
  expect(await motionWhenSystemSays('reduce')).toBe('reduced');
  expect(await motionWhenSystemSays('no-preference')).toBe('reduced');

  const sessionType = () => page.evaluate('navigator.audioSession.type');
  expect(await sessionType()).toBe('playback');
  await page.getByRole('switch', { name: 'Mute' }).check();
  expect(await sessionType()).toBe('ambient');

  await page.reload();
  await betButton(page, 0).waitFor();
  expect(await root.getAttribute('data-motion')).toBe('reduced');
  expect(await betButton(page, 0).evaluate((button: HTMLElement) => button.translate)).toBe(false);
  expect(await page.locator('footer').getAttribute('translate')).toBe('yes');

  await expect.poll(() => root.getAttribute('data-locks')).toBe('x');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  expect(await root.getAttribute('data-locks'), 'asked again on coming back').toBe('xx');

  const licences = await page.getByRole('link', { name: 'Libraries' }).getAttribute('href');
  expect(await (await fetch(server.url + licences)).text()).toMatch(
    /planck[^]*pixi|pixi[^]*planck/,
  );
});
