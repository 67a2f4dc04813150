import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { steadyBalls } from '../fixtures/card-run.ts';
import { runVisitor } from '../fixtures/run-player.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';
import { DESKTOP, startBrowser, startServer } from './harness.ts';
import { takeAwayWebGl } from './page-checks.ts';

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name }).first();

/** Whichever balls are dealt, each scores 1,000 chips a second. */
export async function cardRoom() {
  const dataDir = tempFolder();
  mkdirSync(join(dataDir, 'packs'));
  writeFileSync(join(dataDir, 'packs', 'steady.json'), steadyBalls(1000));
  const [server, browser] = await Promise.all([
    startServer({ ARENA_DATA_DIR: dataDir }),
    startBrowser(),
  ]);

  /** As a newcomer, or as the guest whose cookie is given. */
  async function visit(path: string, device: BrowserContextOptions = DESKTOP, cookie?: string) {
    const page = await browser.visit('about:blank', device);
    if (cookie) {
      const [name, value] = cookie.split('=');
      await page.context().addCookies([{ name, value, url: server.url }]);
    }
    await takeAwayWebGl(page);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(new URL(path, server.url).href);
    return page;
  }
  return { server, visit, newPlayer: () => runVisitor(`${server.localUrl}/`) };
}
