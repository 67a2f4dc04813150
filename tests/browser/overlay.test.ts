import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { HOST_TOKEN, hostedServer } from '../fixtures/hosted-server.ts';
import { PATIENTLY } from '../fixtures/viewer.ts';
import { HOST_NAME, PHONE, startBrowser } from './harness.ts';
import { expectNoSidewaysScroll, takeAwayWebGl } from './page-checks.ts';

const SOURCE = { viewport: { width: 480, height: 270 } };

/** Of the pixels that a streaming program would get. */
async function clearShareOf(page: Page) {
  const png = await page.screenshot({ omitBackground: true });
  return page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const { width, height } = picture;
      const context = new OffscreenCanvas(width, height).getContext('2d');
      context.drawImage(picture, 0, 0);
      const { data } = context.getImageData(0, 0, width, height);
      return data.filter((alpha, i) => i % 4 === 3 && alpha === 0).length / (width * height);
    },
    [...png],
  );
}

test('an overlay is see-through, shows odds, results and replays, and outlives the server', async () => {
  const server = await hostedServer({
    pace: { betSeconds: 3600, lockSeconds: 0, payoutSeconds: 0, voteSeconds: 0 },
  });
  const site = `http://${HOST_NAME}:${server.port}/`;
  const browser = await startBrowser();
  const page = await browser.visit('about:blank', SOURCE);
  const soundLoaded = page.waitForRequest(/\/speaker-/);
  await page.goto(`${site}r/main?overlay`);
  await soundLoaded;
  await page.locator('canvas').waitFor();
  await page.locator('.overlay-odds li', { hasText: 'Stick50%×2.00' }).waitFor();
  await page.locator('.overlay-join', { has: page.locator('svg'), hasText: '/r/main' }).waitFor();
  expect(await page.locator('button, a, input').count()).toBe(0);
  expect(await clearShareOf(page)).toBeGreaterThan(0.2);
  await expectNoSidewaysScroll(page);

  await takeAwayWebGl(page);
  await page.reload();
  await page.locator('.overlay-odds').waitFor();
  await server.restart();
  await server.host('PATCH', '/rooms/main', { paused: false, betSeconds: 1 });
  await page.locator('.overlay-results li', { hasText: 'StickbeatFuse' }).first().waitFor();
  await server.host('PATCH', '/rooms/main', { paused: true });

  const [{ id }] = (await server.ask('GET', 'api/matches')).matches;
  const extraHTTPHeaders = { authorization: `Bearer ${HOST_TOKEN}` };
  const host = await browser.visit('about:blank', { ...PHONE, extraHTTPHeaders });
  await takeAwayWebGl(host);
  await host.goto(`${site}m/${id}`);
  await host.getByRole('button', { name: 'Show to a room' }).click();
  await host.getByRole('button', { name: 'Show it' }).click();
  await page
    .locator('.picture:has(.screening-tag) .winner h2', { hasText: 'Stick wins!' })
    .waitFor();

  await host.getByRole('button', { name: 'Close' }).last().click();
  await host.getByRole('button', { name: 'Delete' }).click();
  await host.getByRole('button', { name: 'Yes, delete it' }).click();
  await host.waitForURL(`${site}replays`);
  expect((await server.ask('GET', 'api/matches')).matches.map((match) => match.id)).not.toContain(
    id,
  );
});

test("an overlay keeps a room's invitation off the stream, unless it is asked for", async () => {
  const { host, port } = await hostedServer();
  const { id, invitation } = await host('POST', '/rooms', {
    name: 'Den',
    visibility: 'invitation',
  });
  await host('PATCH', `/rooms/${id}`, { paused: true });
  const page = await (await startBrowser()).visit('about:blank', SOURCE);
  await takeAwayWebGl(page);
  const link = `http://${HOST_NAME}:${port}/r/${id}?invite=${invitation}&overlay`;

  await page.goto(`http://${HOST_NAME}:${port}/r/${id}?overlay`);
  await page.getByText('this address lacks its invitation').waitFor();
  expect(await page.getByText('Reconnecting').count()).toBe(0);

  await page.goto(`${link}=invitation`);
  await page.locator('.overlay-join svg').waitFor();
  await page.goto(link);
  await page.getByText('By invitation').waitFor();
  expect(await page.locator('.overlay-join svg').count()).toBe(0);
});

test('an overlay fits a narrow phone, credits its art, and calls for no bets while betting is off', async () => {
  const { host, port } = await hostedServer({
    pace: { betSeconds: 3600, lockSeconds: 0, payoutSeconds: 0, voteSeconds: 0 },
  });
  await host('PATCH', '/rooms/main', { paused: false, betting: false });
  const narrow = { ...PHONE, viewport: { width: 360, height: 640 } };
  const page = await (await startBrowser()).visit('about:blank', narrow);
  await takeAwayWebGl(page);
  await page.goto(`http://${HOST_NAME}:${port}/?overlay`);
  await page.locator('.introductions').waitFor();
  // Back to where the cards slide in from.
  await page.evaluate(() =>
    document.getAnimations().forEach((animation) => {
      animation.pause();
      animation.currentTime = 0;
    }),
  );
  await expectNoSidewaysScroll(page);
  expect(await page.locator('.overlay-credit').innerText()).toContain('Twemoji');
  await page.getByText('It starts in').waitFor();
  expect(await page.locator('.overlay').innerText()).not.toMatch(/\bbets?\b/i);
});

test('of a field too large to have chances, an overlay lists those whom the crowd backs', async () => {
  const server = await hostedServer({
    pace: { betSeconds: 3600, lockSeconds: 0, payoutSeconds: 0, voteSeconds: 0 },
    odds: { forecast: async () => ({}) },
  });
  const names = Array.from({ length: 24 }, (_, i) => `Pupil ${i + 1}`).join('\n');
  await server.host('POST', '/rooms/main/entrants', { names });
  await server.host('POST', '/rooms/main/cancel');
  const upNext = async () => (await server.host('GET', '/rooms/main')).upNext;
  await expect.poll(upNext, PATIENTLY).toHaveLength(24);
  const ann = await server.guest('Ann');
  expect(await ann.bet(16, 50)).toBe('ok');

  const page = await (await startBrowser()).visit('about:blank', SOURCE);
  await takeAwayWebGl(page);
  await page.goto(`http://${HOST_NAME}:${server.port}/r/main?overlay`);
  const backed = (await upNext())[16];
  await page.locator('.overlay-odds li:first-child', { hasText: `${backed}×1.00` }).waitFor();
});
