import { chromium, type Page } from 'playwright-core';
import { programPath } from '../../../scripts/test-programs.js';

/** Under software GL, so that figures do not depend on a graphics card. */
export const launchChromium = () =>
  chromium.launch({
    executablePath: programPath('chromium'),
    args: ['--disable-gpu', '--enable-unsafe-swiftshader', '--no-proxy-server'],
  });

/** Opens a page, and resolves when it first draws on a canvas. */
export async function nextDrawing(page: Page, url: string): Promise<void> {
  await page.addInitScript(() => {
    WebGL2RenderingContext.prototype.drawElements = () => console.info('drawn');
  });
  const drawn = page.waitForEvent('console', {
    predicate: (message) => message.text() === 'drawn',
    timeout: 120_000,
  });
  await page.goto(url, { waitUntil: 'commit' });
  await drawn;
}
