import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { HOST_NAME, startBrowser } from './harness.ts';

async function visitPage(html: string) {
  const server = createServer((_, response) =>
    response.setHeader('content-type', 'text/html').end(html),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const browser = await startBrowser();
  const page = await browser.visit(`http://${HOST_NAME}:${(server.address() as AddressInfo).port}`);
  return { browser, page };
}

test('pages get no more trust than on a home network', async () => {
  const { page } = await visitPage('<p>Hello</p>');
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
});

test('an exception and a logged error are both held against the test', async () => {
  const { browser } = await visitPage(
    '<script>console.error("Ouch"); throw Error("Oops")</script>',
  );
  const errors = [];
  await expect
    .poll(() => (errors.push(...browser.takeErrors()), errors))
    .toEqual(['Ouch', expect.stringContaining('Oops')]);
});
