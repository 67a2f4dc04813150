import { expect, test } from 'vitest';
import { hostedServer } from '../fixtures/hosted-server.ts';
import { scriptRemovingNewerFeatures } from '../fixtures/newer-features.ts';
import { HOST_NAME, startBrowser } from './harness.ts';

const SMALL = { viewport: { width: 420, height: 640 } };

test('a fight is bet on, drawn and verified without anything that a supported browser lacks', async () => {
  const pace = { betSeconds: 3600, lockSeconds: 0, payoutSeconds: 3600, voteSeconds: 0 };
  const [server, browser] = await Promise.all([hostedServer({ pace }), startBrowser()]);
  const page = await browser.visit('about:blank', SMALL);
  const removal = scriptRemovingNewerFeatures();
  await page.addInitScript(removal);
  await page.addInitScript(() => {
    // A browser that resists fingerprinting answers with noise, so nothing may ask.
    for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D])
      Reflect.deleteProperty(prototype, 'getImageData');
    const { drawElements } = WebGL2RenderingContext.prototype as { drawElements: Function };
    WebGL2RenderingContext.prototype.drawElements = function (...args) {
      document.documentElement.dataset.drawn = 'true';
      drawElements.apply(this, args);
    };
  });
  await page.route('**/assets/worker-*.js', async (route) => {
    const response = await fetch(server.url + new URL(route.request().url()).pathname.slice(1));
    await route.fulfill({
      contentType: 'text/javascript',
      body: removal + (await response.text()),
    });
  });

  const site = `http://${HOST_NAME}:${server.port}/`;
  await page.goto(site);
  expect(
    await page.evaluate('[typeof Intl.Segmenter, typeof document.body.togglePopover]'),
  ).toEqual(['undefined', 'undefined']);
  await page.getByRole('button', { name: /^Bet/ }).first().click();
  await page.getByRole('button', { name: 'Withdraw' }).waitFor();
  await page.locator('.tooltip-anchor').first().hover();
  await page.getByRole('tooltip').waitFor();
  await page.locator('html[data-drawn]').waitFor();
  await server.host('PATCH', '/rooms/main', { paused: false, betSeconds: 1 });
  await page.locator('.winner', { hasText: 'wins!' }).waitFor();

  const latest = async () => (await server.ask('GET', 'api/matches')).matches[0];
  await expect.poll(latest).toBeDefined();
  await page.goto(`${site}m/${(await latest()).id}`);
  await page.locator('html[data-drawn]').waitFor();
  await page.getByRole('button', { name: 'Verify' }).click();
  expect(await page.locator('.verdict').getAttribute('data-tint')).toBe('green');

  await page.addInitScript(() => Reflect.deleteProperty(AbortSignal, 'timeout'));
  await page.goto(site);
  expect(await page.locator('body').innerText()).toMatch(
    /^This browser is too old.*Firefox 115[^\n]*$/s,
  );
});
