import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

export const balanceOn = (page: Page) =>
  page.getByRole('group', { name: 'Your coins' }).innerText();

export const betButton = (page: Page, side: number) =>
  page.getByRole('button', { name: /^Bet/ }).nth(side);

/** Stakes on the outcome of that name in the market on show, and waits until the bet stands. */
export async function betOn(page: Page, name: string, stake = 100) {
  await page.getByRole('textbox', { name: 'Stake' }).fill(String(stake));
  const coins = stake.toLocaleString('en');
  await page.getByRole('button', { name: new RegExp(`^Bet ${coins},.* on ${name}$`) }).click();
  await page.getByText(`You have ${coins} on ${name}.`).waitFor();
}

/** The words on the card that says what became of the guest's bets, with single spaces. */
export async function settlementOn(page: Page) {
  const card = page.locator('.settlement-card');
  const [undrawn = ''] = await card.locator('.spoken:has(+ .ledger)').allInnerTexts();
  return (await card.innerText()).replace(undrawn, '').replaceAll(/\s+/g, ' ');
}

/** From the next load on. It also spares a test about panels the cost of software rendering. */
export const takeAwayWebGl = (page: Page) =>
  page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = new Proxy(
      Reflect.get(HTMLCanvasElement.prototype, 'getContext'),
      {
        apply: (real, canvas, args) =>
          args[0].startsWith('webgl') ? null : Reflect.apply(real, canvas, args),
      },
    );
  });

export async function expectAccessible(page: Page) {
  await page.evaluate(`if (!window.axe) { ${axe.source} }`);
  const { violations } = await page.evaluate<axe.AxeResults>(
    'axe.run({ resultTypes: ["violations"], preload: false })',
  );
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  expect(serious).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBe(page.viewportSize()?.width);
}
