import { expect, it } from 'vitest';
import { databaseFile, openSqlite } from '../../server/store/connections/sqlite.ts';
import { saveAddress } from '../../server/store/rooms/site.ts';
import { CLEARED } from '../../shared/modes/run/terms.ts';
import { button, cardRoom } from './card-table.ts';
import { DESKTOP, HOST_NAME, PHONE } from './harness.ts';
import { balanceOn, expectAccessible, expectNoSidewaysScroll } from './page-checks.ts';
import { doubleClick, doubleTap } from './presses.ts';

const SHORT_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };

it.each([
  ['click', DESKTOP, doubleClick],
  ['tap', SHORT_PHONE, doubleTap],
])('takes a double %s for one press', async (_, device, twice) => {
  const { visit, newPlayer } = await cardRoom();
  const ann = await newPlayer();
  const id = await ann.start();
  await ann.reach(id, 'play');
  const { view } = await ann.choose(id, { kind: 'finish', tick: 240 });
  // Enough for a second reroll, and for a second upgrade.
  expect(view.gold).toBeGreaterThanOrEqual(18);
  const page = await visit(`run/${id}`, device, ann.cookie);
  /** The second half comes once the first has been answered, and the page has changed. */
  const pressTwice = (name: string, answer: string) =>
    twice(button(page, name), () => button(page, answer).waitFor());

  await pressTwice('To the shop', 'Round 2');
  await pressTwice('Reroll for $2', 'Reroll for $3');
  await page.getByRole('list', { name: 'Your deck' }).getByRole('button').first().click();
  await pressTwice('Upgrade for $6', 'Upgrade for $10');
  await button(page, 'Deck & link').click();
  await page.getByRole('textbox', { name: 'Link to this run' }).waitFor();
  await pressTwice('Give up', 'Yes, end this run');
  expect(await ann.view(id)).toMatchObject({
    phase: 'shop',
    gold: view.gold - 8,
    version: view.version + 3,
  });
});

it('lets a watcher bet while a fast player is ahead, and gives no result away', async () => {
  const { visit, newPlayer } = await cardRoom();
  const [ann, bob, cat] = [await newPlayer(), await newPlayer(), await newPlayer()];
  const id = await ann.start();
  await bob.bet(id, 1, CLEARED, 400);
  await cat.bet(id, 1, 1 - CLEARED, 500);
  await ann.reach(id, 'place');
  const watcher = await visit(`run/${id}`, PHONE, bob.cookie);
  // The page's clock stands still, so the round stays on show however slow this machine is.
  await watcher.evaluate(() => void (performance.now = () => 0));

  await ann.reach(id, 'play');
  await watcher.getByText('This round, you have 400 on Clears it.').waitFor();
  await ann.reach(id, 'place');
  await button(watcher, /^Bet.*Clears it/).tap();
  await watcher.getByText('You have 100 on Clears it.').waitFor();
  await expect.poll(() => balanceOn(watcher)).toBe('500');
  expect(await watcher.getByText('paid 900').count()).toBe(0);

  await ann.reach(id, 'play');
  await watcher.getByRole('heading', { name: 'Bet on round 3' }).waitFor();
  await watcher.getByText('paid 900').waitFor();
  await expect.poll(() => balanceOn(watcher)).toBe('1,400');
  await expectAccessible(watcher);
  await expectNoSidewaysScroll(watcher);
});

it("links to a run at the host's address, moves it to another device, and replays one that was left", async () => {
  const { server, visit, newPlayer } = await cardRoom();
  await using db = openSqlite(databaseFile(server.dataDir));
  const ann = await newPlayer();
  const [free, daily] = [await ann.start(), await ann.start(true)];
  await ann.reach(daily, 'shop');
  const dateRun = (day) => db.updateTable('runs').set({ day }).where('id', '=', daily).execute();
  // So that it is still today's if midnight comes.
  await dateRun('9999-12-31');

  const page = await visit(`run/${daily}`, DESKTOP, ann.cookie);
  await button(page, 'Deck & link').click();
  await button(page, 'Use another device').click();
  const link = await page.getByRole('textbox', { name: 'Your private link' }).inputValue();
  const phone = await visit(link, PHONE);
  await button(phone, 'Carry on here').tap();
  await button(phone, 'Round 2').waitFor();

  const address = `http://hall.${HOST_NAME}/`;
  await saveAddress(db, address);
  await page.goto(`${server.url}/run/${free}`);
  await button(page, 'Deck & link').click();
  expect(await page.getByRole('textbox', { name: 'Link to this run' }).inputValue()).toBe(
    `${address}run/${free}`,
  );

  await dateRun('2020-01-01');
  const stranger = await visit(`run/${daily}`);
  await stranger.getByRole('heading', { name: 'Left before round 2' }).waitFor();
  await button(stranger, 'Verify this run').click();
  await stranger.getByText(/^Verified/).waitFor();
  await button(stranger, 'Watch from here').click();
  await stranger.getByRole('meter', { name: 'Score' }).waitFor();
  await phone.reload();
  await button(phone, 'Play on, unranked').tap();
  await button(phone, 'Round 2').waitFor();
});

it('pushes a run to its watcher, who asks for it once and hears it again after a restart', async () => {
  const { server, visit, newPlayer } = await cardRoom();
  const ann = await newPlayer();
  const id = await ann.start();
  const watcher = await visit(`run/${id}`, PHONE);
  await button(watcher, /^Bet.*Clears it/).waitFor();
  const asked = [];
  watcher.on('request', (request) => request.url().endsWith(`/runs/${id}`) && asked.push(request));
  await button(watcher, /^Bet.*Clears it/).tap();
  await watcher.getByText('You have 100 on Clears it.').waitFor();

  await server.stop('SIGKILL');
  await watcher.getByText('Reconnecting…').waitFor();
  await server.restart();
  await ann.choose(id, { kind: 'retire' });
  await watcher.getByText(/your 100 on “Clears it” was refunded/).waitFor();
  expect(asked).toEqual([]);
});
