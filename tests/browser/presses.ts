// Single and double presses that stay what they are, however fast or slow the machine is.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from 'playwright-core';
import { DOUBLE_PRESS_MS } from '../../client/widgets/double-press.ts';

const APART_MS = DOUBLE_PRESS_MS + 20;
const DOUBLE_GAP_SECONDS = 0.15;

/**
 * A test can press faster than a person means to, so each `tap()`, and each `press()` of Enter or
 * Space, waits until it cannot be taken for the second half of the one before. A `click()` need
 * not wait: it tells the page that it is a single click.
 */
export function keepPressesApart(page: Page): void {
  let lastAt = -Infinity;
  function pace(owner: object, method: string, presses: (args: unknown[]) => boolean) {
    const act = owner[method].bind(owner);
    owner[method] = async (...args: unknown[]) => {
      if (!presses(args)) return act(...args);
      await sleep(Math.max(0, lastAt + APART_MS - performance.now()));
      await act(...args);
      lastAt = performance.now();
    };
  }
  const hasPressingKey = (args) => args.some((arg) => ['Enter', 'Space', ' '].includes(arg));
  // A locator acts through its frame.
  pace(page.mainFrame(), 'tap', () => true);
  pace(page.mainFrame(), 'press', hasPressingKey);
  pace(page.keyboard, 'press', hasPressingKey);
}

/** Stamps the two halves with their own times. `between` may wait for what the first one brings. */
async function twice(page: Page, press, between?: () => Promise<unknown>): Promise<void> {
  const input = await page.context().newCDPSession(page);
  await sleep(APART_MS);
  const now = Date.now() / 1000;
  await press(input, now, 1);
  await between?.();
  await press(input, now + DOUBLE_GAP_SECONDS, 2);
  await sleep(APART_MS + DOUBLE_GAP_SECONDS * 1000);
}

async function centreOf(control: Locator) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Both halves land on one spot, whatever is there by then. */
export async function doubleClick(control: Locator, between?: () => Promise<unknown>) {
  const at = { ...(await centreOf(control)), button: 'left' };
  async function click(input, timestamp: number, clickCount: number) {
    for (const type of ['mousePressed', 'mouseReleased'])
      await input.send('Input.dispatchMouseEvent', { ...at, type, timestamp, clickCount });
  }
  await twice(control.page(), click, between);
}

export async function doubleTap(control: Locator, between?: () => Promise<unknown>) {
  const at = await centreOf(control);
  async function tap(input, timestamp: number) {
    const touch = (type: string, touchPoints: object[]) =>
      input.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    await Promise.all([touch('touchStart', [at]), touch('touchEnd', [])]);
  }
  await twice(control.page(), tap, between);
}

/** The second half goes to whatever has the focus by then. */
export async function doubleEnter(control: Locator, between?: () => Promise<unknown>) {
  await control.focus();
  const key = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 13 };
  async function enter(input, timestamp: number) {
    await input.send('Input.dispatchKeyEvent', { ...key, type: 'keyDown', text: '\r', timestamp });
    await input.send('Input.dispatchKeyEvent', { ...key, type: 'keyUp', timestamp });
  }
  await twice(control.page(), enter, between);
}
