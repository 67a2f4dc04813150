// Firefox and WebKit, each on a screen of its own, and closed when the test that opened it ends.
// Debian has no geckodriver and Puppeteer cannot drive WebKit, so each needs its own client.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { launch } from 'puppeteer-core';
import { By, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { expect, onTestFinished } from 'vitest';
import { programPath } from '../../scripts/test-programs.js';
import { freePort } from '../fixtures/daemon.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';

const PATIENCE_MS = 150_000;
/** Each browser fits its window to this. */
const SCREEN = '1100x800x24';

export interface Tab {
  goto(url: string): Promise<unknown>;
  /** Runs a function in the page. What goes in and comes out must be plain data. */
  evaluate<T>(act: (...args) => T, ...args: unknown[]): Promise<T>;
  /** With the mouse, on what is there now. */
  click(selector: string): Promise<unknown>;
  /** A PNG of the page as the screen has it. */
  screenshot(): Promise<Uint8Array>;
  /** Uncaught exceptions and logged errors so far. */
  errors(): Promise<string[]>;
}

function startProgram(name: string, args: string[], env = process.env) {
  const child = spawn(programPath(name), args, { env, stdio: ['ignore', 'pipe', 'pipe'] });
  // Unlike "exit", this waits for every descendant that shares the child's output.
  const closed = once(child, 'close');
  onTestFinished(async () => {
    child.kill();
    await closed;
  });
  const printed = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (printed.stdout += chunk));
  child.stderr.on('data', (chunk) => (printed.stderr += chunk));
  return printed;
}

/** Neither browser has WebGL without a screen. Gives the environment of a program that uses it. */
async function startScreen() {
  const home = tempFolder();
  const printed = startProgram('xvfb', ['-displayfd', '1', '-screen', '0', SCREEN]);
  await expect.poll(() => printed).toMatchObject({ stdout: expect.stringMatching(/^\d+\n/) });
  return {
    PATH: process.env.PATH,
    HOME: home,
    DISPLAY: `:${printed.stdout.trim()}`,
    LANG: 'C.UTF-8',
    // Or GTK starts a message bus, which outlives the test.
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    NO_AT_BRIDGE: '1',
  };
}

export async function startFirefox(preferences = {}): Promise<Tab> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: programPath('firefox'),
    headless: false,
    env: await startScreen(),
    // The tests use no names, and so Firefox cannot call home.
    extraPrefsFirefox: { 'network.dns.disabled': true, ...preferences },
    defaultViewport: null,
    timeout: PATIENCE_MS,
  });
  onTestFinished(() => browser.close());
  const [page] = await browser.pages();
  page.setDefaultTimeout(PATIENCE_MS);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return {
    goto: (url) => page.goto(url),
    evaluate: (act, ...args) => page.evaluate(act, ...args),
    click: (selector) => page.click(selector),
    screenshot: () => page.screenshot(),
    errors: async () => errors,
  };
}

/** Runs in the page, once it has loaded. WebKit's driver passes on no errors by itself. */
function noteErrors() {
  const errors: string[] = (window['errors'] = []);
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  console.error = (...parts) => errors.push(parts.join(' '));
}

export async function startWebKit(): Promise<Tab> {
  const env = await startScreen();
  const port = await freePort();
  startProgram('webkit', ['--host=127.0.0.1', `--port=${port}`], env);
  const url = `http://127.0.0.1:${port}`;
  await expect.poll(async () => (await fetch(`${url}/status`)).ok).toBe(true);
  const driver = WebDriver.createSession(new Executor(new HttpClient(url)), {
    timeouts: { script: PATIENCE_MS },
  });
  await driver.getSession();
  onTestFinished(() => driver.quit());
  const earlier: string[] = [];
  async function errors() {
    earlier.push(...(await driver.executeScript('return window.errors?.splice(0) ?? []')));
    return earlier;
  }
  return {
    async goto(to) {
      await errors();
      await driver.get(to);
      await driver.executeScript(noteErrors);
    },
    evaluate: (act, ...args) => driver.executeScript(act, ...args),
    click: (selector) => driver.findElement(By.css(selector)).click(),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
    errors,
  };
}
