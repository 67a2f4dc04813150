// Everything opened here is closed when the test that opened it ends.
import { chromium } from 'playwright-core';
import type { BrowserContextOptions } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { programPath } from '../../scripts/test-programs.js';
import { builtCommand } from '../fixtures/built-command.ts';
import { spawnServer } from '../fixtures/server-process.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';
import { takeAwayWebGl } from './page-checks.ts';
import { keepPressesApart } from './presses.ts';

/** Browsers trust localhost with APIs and cookies that they withhold from a game night's address. */
export const HOST_NAME = 'arena.test';

export const DESKTOP = { viewport: { width: 1100, height: 700 } };
export const PHONE = { viewport: { width: 390, height: 740 }, isMobile: true, hasTouch: true };

const PATIENCE_MS = 90_000;
const FRAME_GAP_MS = 80;
/** What Chromium logs by itself when a request fails, as requests must while a server restarts. */
const NETWORK_NOTICE = /^(Failed to load resource|WebSocket connection to)/;

/** As on a slow phone. Software GL would otherwise take every core from the other tests. */
function drawSeldom(gapMs: number) {
  const nextFrame = requestAnimationFrame.bind(window);
  const waiting = new Map<number, FrameRequestCallback>();
  let [lastId, asked] = [0, false];
  function frame(now: number) {
    asked = false;
    for (const [id, callback] of Array.from(waiting)) {
      try {
        if (waiting.delete(id)) callback(now);
      } catch (error) {
        reportError(error);
      }
    }
  }
  window.requestAnimationFrame = (callback) => {
    if (!asked) setTimeout(() => nextFrame(frame), gapMs);
    asked = true;
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
}

/** The built server, on a free port and an empty data folder. `settings` are its variables. */
export async function startServer(settings: Record<string, string> = {}) {
  const dataDir = settings.ARENA_DATA_DIR ?? tempFolder();
  const launch = (port: number) =>
    spawnServer(process.execPath, [builtCommand, 'serve'], {
      // Unless asked, the main room plays no fight, which would only take time from the test.
      env: { ARENA_BET_SECONDS: '3600', ...settings, ARENA_DATA_DIR: dataDir, PORT: String(port) },
    });
  let running = await launch(0);
  const { port } = running;

  return {
    dataDir,
    /** For pages. */
    url: `http://${HOST_NAME}:${port}`,
    /** For requests made by the test itself. */
    localUrl: `http://127.0.0.1:${port}`,
    output: () => running.printed.stdout + running.printed.stderr,
    stop: (signal?: NodeJS.Signals) => running.stop(signal),
    /** Comes back on the same port and data. */
    async restart(signal?: NodeJS.Signals) {
      await running.stop(signal);
      running = await launch(port);
    },
  };
}

/** A Chromium in which any uncaught exception or logged error fails the test. */
export async function startBrowser() {
  const browser = await chromium.launch({
    executablePath: programPath('chromium'),
    args: [
      `--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1`,
      '--no-proxy-server',
      '--disable-quic',
      // Without a graphics card, drawing the page itself through software GL costs far more than without it.
      '--disable-gpu-compositing',
      '--disable-gpu-rasterization',
    ],
  });
  const errors: string[] = [];
  onTestFinished(async () => {
    await browser.close();
    expect(errors, 'errors in the page').toEqual([]);
  });

  /** Each call is a new visitor, with cookies and storage of their own. */
  async function visit(url: string, options: BrowserContextOptions = DESKTOP) {
    const context = await browser.newContext(options);
    context.setDefaultTimeout(PATIENCE_MS);
    await context.addInitScript(drawSeldom, FRAME_GAP_MS);
    context.on('page', keepPressesApart);
    context.on('weberror', (thrown) => errors.push(thrown.error().stack || thrown.error().message));
    context.on('console', (message) => {
      if (message.type() === 'error' && !NETWORK_NOTICE.test(message.text()))
        errors.push(message.text());
    });
    const page = await context.newPage();
    await page.goto(url);
    return page;
  }

  return {
    visit,
    /** With no WebGL and no motion, for a test about panels. */
    async visitPlainly(url: string, options: BrowserContextOptions = DESKTOP) {
      const page = await visit('about:blank', { reducedMotion: 'reduce', ...options });
      await takeAwayWebGl(page);
      await page.goto(url);
      return page;
    },
    /** The errors so far, which then no longer fail the test. */
    takeErrors: () => errors.splice(0),
  };
}
