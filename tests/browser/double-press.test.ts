import { expect, test } from 'vitest';
import { PHONE, startBrowser, startServer } from './harness.ts';
import { takeAwayWebGl } from './page-checks.ts';
import { doubleClick, doubleEnter, doubleTap } from './presses.ts';

test('one press acts once, unless its control is meant to be pressed quickly', async () => {
  const [server, browser] = await Promise.all([startServer(), startBrowser()]);
  const page = await browser.visit('about:blank', PHONE);
  await takeAwayWebGl(page);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`${server.url}/run`);
  const button = (name: string) => page.getByRole('button', { name });

  // The second half lands outside the dialog that the first opened, or on its first control.
  for (const double of [doubleClick, doubleTap, doubleEnter]) {
    await double(button('Settings'), () => page.getByRole('dialog').waitFor());
    expect(await page.getByRole('dialog').count(), double.name).toBe(1);
    await button('Done').click();
  }

  await page.evaluate(() => {
    document.body.insertAdjacentHTML(
      'beforeend',
      `<form>
        <input aria-label="Line" /> <button>Once</button>
        <button data-repeatable>Quick</button>
      </form>`,
    );
    const form = document.body.lastElementChild as HTMLFormElement;
    form.style.cssText = 'position: fixed; top: 40%; z-index: 99';
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      form.title += event.submitter.textContent[0];
    });
  });
  const acts = () =>
    page.locator('body > form').evaluate((form: HTMLElement) => {
      const { title } = form;
      form.title = '';
      return title;
    });
  for (const double of [doubleClick, doubleTap, doubleEnter]) {
    await double(button('Once'));
    await double(button('Quick'));
    expect(await acts(), double.name).toBe('OQQ');
  }

  const line = page.getByRole('textbox', { name: 'Line' });
  await doubleEnter(line, () => page.keyboard.insertText('More'));
  expect(await acts(), 'Enter after new text').toBe('OO');
  for (let i = 0; i < 4; i++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  expect(await acts(), 'a held Enter').toBe('O');

  const unanswered = [];
  await page.route('**/api/runs', (route) =>
    route.request().method() === 'POST' ? void unanswered.push(route) : route.continue(),
  );
  const start = button('Start a run');
  await page.locator('body > form').evaluate((form) => form.remove());
  await start.click();
  await start.click();
  await start.press('Enter');
  await expect.poll(() => unanswered.length).toBe(1);
  await unanswered[0].fulfill({ status: 502, body: 'Bad gateway' });
  await page.getByRole('alert').waitFor();
  expect(unanswered).toHaveLength(1);
  await start.click();
  await expect.poll(() => unanswered.length).toBe(2);
});
