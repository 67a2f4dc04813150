import { expect, test } from 'vitest';
import { quickDuel, quickDuels, riggedDuel } from '../fixtures/quick-duels.ts';
import { newSeries } from '../fixtures/series.ts';
import { testServer } from '../fixtures/test-server.ts';
import { newGuest, viewer } from '../fixtures/viewer.ts';
import { HOST_NAME, startBrowser } from './harness.ts';
import { balanceOn, betOn, settlementOn, takeAwayWebGl } from './page-checks.ts';

async function openRoom(programme = quickDuels([riggedDuel(1)])) {
  const server = await testServer({}, { programme });
  const { notices } = await viewer(server.url);
  const url = `http://${HOST_NAME}:${server.port}`;
  const page = await (await startBrowser()).visitPlainly(url);
  const phase = () => notices.findLast(({ kind }) => kind === 'phase')?.phase;
  async function newTab() {
    const tab = await page.context().newPage();
    await takeAwayWebGl(tab);
    await tab.goto(url);
    return tab;
  }
  return {
    page,
    url: server.url,
    newTab,
    playOut: () => server.clock.runUntil(() => phase() === 'payout'),
  };
}

test('a bet on first blood alone gets a card that names the market, and who drew it', async () => {
  const offers = ['winner', 'first-blood'].map((kind) => ({ kind, chances: [0.5, 0.5] }));
  // Decisive, since a draw would refund it.
  const spec = { ...quickDuel(), options: { decisive: true } };
  const { page, playOut } = await openRoom(async () =>
    newSeries('lone', { fixture: { spec, offers } }),
  );
  await page.getByRole('radio', { name: 'First blood' }).click();
  await betOn(page, 'Sword');
  await playOut();
  await expect
    .poll(() => settlementOn(page))
    .toMatch(/First blood: 100 on Sword (paid 199 Sword|lost Dagger) drew first blood\./);
});

test('where the house does not know the chances, the page says so and shows none', async () => {
  const offers = [{ kind: 'winner', chances: [0.5, 0.5], unpriced: true }];
  const { page } = await openRoom(async () =>
    newSeries('lone', { fixture: { spec: quickDuel(), offers } }),
  );
  await page.getByRole('button', { name: 'Bet 100, pays 100, on Sword' }).waitFor();
  await page.locator('.introductions').waitFor();
  const words = await page.locator('main').innerText();
  expect(words).toContain('does not know');
  expect(words).not.toContain('50%');
});

test("a newcomer's other tab shows the wallet and the bet that the first has made", async () => {
  const { page, newTab } = await openRoom();
  const other = await newTab();
  await expect.poll(() => balanceOn(other)).toBe('1,000');
  await betOn(page, 'Fuse', 900);
  await other.getByText('You have 900 on Fuse.').waitFor();
  await expect.poll(() => balanceOn(other)).toBe('100');
});

test('a second Sam is told their number, and a flag in a name is drawn', async () => {
  const { page, url } = await openRoom();
  const first = await viewer(url, { cookie: (await newGuest(url)).cookie });
  await first.room.request('rename', { name: 'Sam 🇧🇷' });
  await page.getByRole('tab', { name: 'Wallet' }).click();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Sam 🇧🇷');
  await page.keyboard.press('Enter');
  const status = page.getByRole('status').filter({ hasText: 'That name is taken' });
  expect(await status.textContent()).toBe('That name is taken, so you are Sam 🇧🇷 2.');
  expect(await status.locator('img').getAttribute('src')).toContain('1f1e7-1f1f7');
});

test('open bets can be looked up, and Your bets and Leaders follow a payout and a rename', async () => {
  const { page, newTab, playOut } = await openRoom();
  await betOn(page, 'Stick', 500);
  const leaders = await newTab();
  await leaders.getByRole('tab', { name: 'Leaders' }).click();
  await page.getByRole('tab', { name: 'Wallet' }).click();
  await page.getByRole('button', { name: 'Your bets' }).click();
  const dialog = page.getByRole('dialog');
  const open = dialog.getByRole('table', { name: 'Open bets' });
  expect(await open.locator('tbody tr').innerText()).toMatch(/^Winner: Stick\s+500\s+976$/);

  await playOut();
  await dialog.getByRole('row', { name: /Stick.*50% 500 \+476/ }).waitFor();
  await open.waitFor({ state: 'detached' });
  await leaders.getByRole('cell', { name: '+476' }).waitFor();
  expect(await leaders.getByRole('columnheader').last().innerText()).toBe('Points');

  await page.keyboard.press('Escape');
  await page.getByRole('textbox', { name: 'Your name' }).fill('Red Fox');
  await page.keyboard.press('Enter');
  await leaders.getByRole('row', { name: /Red Fox.*\+476/ }).waitFor();
});
