import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { HOST_TOKEN, hostedServer } from '../fixtures/hosted-server.ts';
import { suddenWeapon } from '../fixtures/unbalanced-pack.ts';
import { PATIENTLY } from '../fixtures/viewer.ts';
import { DESKTOP, HOST_NAME, PHONE, startBrowser } from './harness.ts';
import {
  balanceOn,
  betButton,
  expectAccessible,
  expectNoSidewaysScroll,
  takeAwayWebGl,
} from './page-checks.ts';
import { doubleClick, doubleTap } from './presses.ts';

const AWKWARD_NAME = '<b>=1+1 שלום🙂WWWWWWWWWW';
const AWKWARD_LINE = `<img src=x onerror=alert(1)> \u202e${'W'.repeat(150)}`;

async function setUp() {
  const server = await hostedServer({ measuringFights: 2 });
  const browser = await startBrowser();
  const site = `http://${HOST_NAME}:${server.port}/`;
  async function open(link: string, screen = DESKTOP) {
    const page = await browser.visit('about:blank', { ...screen, reducedMotion: 'reduce' });
    await takeAwayWebGl(page);
    const requests: string[] = [];
    page.on('request', (request) => requests.push(`${request.url()} ${request.headers().referer}`));
    await page.goto(new URL(link, site).href);
    return Object.assign(page, { requested: requests });
  }
  return { ...server, open };
}

const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).click();
const turnTo = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const shown = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

/** For what shows so briefly that polling could miss it. */
async function expectGlimpse(page: Page, selector: string, cause: () => Promise<unknown>) {
  await page.evaluate((wanted) => {
    const note = () => document.querySelector(wanted) && sessionStorage.setItem(wanted, 'seen');
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
  }, selector);
  await cause();
  const seen = () => page.evaluate((wanted) => sessionStorage.getItem(wanted), selector);
  await expect.poll(seen, PATIENTLY).toBe('seen');
}

async function expectTidy(page: Page) {
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
}

test('a host opens a room by invitation and runs it, and a guest takes part in all of it', async () => {
  const { open, port, host: api } = await setUp();
  const host = await open('admin');
  await shown(host, 'Only the host may do that');
  await host.goto(`http://${HOST_NAME}:${port}/admin#${encodeURIComponent(HOST_TOKEN)}`);
  await press(host, 'New room');
  await host.getByRole('dialog').getByLabel('Name').fill(AWKWARD_NAME);
  await host.getByRole('dialog').getByText('Invitation').click();
  await doubleClick(host.getByRole('button', { name: 'Open the room' }));
  await host.getByRole('heading', { name: AWKWARD_NAME }).waitFor();
  await press(host, 'Pause');
  await host.getByRole('button', { name: 'Resume' }).waitFor();
  const link = await host.getByRole('textbox', { name: "The room's link" }).inputValue();
  expect([host.url(), ...host.requested].join()).not.toContain('a-host');
  expect((await api('GET', '')).rooms).toHaveLength(2);
  await press(host, 'Stream overlay');
  expect(await host.getByLabel("The overlay's address").inputValue()).toBe(`${link}&overlay`);
  expect(link).toContain('?invite=');
  await press(host, 'Done');

  const guest = await open(link.split('?')[0], PHONE);
  await shown(guest, 'it needs an invitation');
  await guest.goto(link);
  await shown(guest, 'The host has paused the room.');
  expect(guest.url()).not.toContain('invite');
  await turnTo(guest, 'Wallet');
  await guest.getByRole('textbox', { name: 'Your name' }).fill(AWKWARD_NAME);
  await press(guest, 'Rename');
  await shown(guest, 'Name saved.');
  await turnTo(guest, 'Chat');
  await guest.getByLabel('Your message').fill(AWKWARD_LINE);
  await turnTo(guest, 'Fights');
  await turnTo(guest, 'Chat');
  await press(guest, 'Send');
  const said = `${AWKWARD_NAME} ${AWKWARD_LINE.replace('\u202e', '')}`;
  const log = guest.getByRole('log');
  await expect.poll(() => log.textContent(), PATIENTLY).toBe(said);
  await log.locator('img.emoji').first().waitFor();
  await expectGlimpse(guest, '.reactions img', () => press(guest, 'Fire'));
  await expectTidy(guest);

  await betButton(guest, 0).click();
  await shown(guest, 'You have 100 on');
  await press(host, 'Resume');
  await expect.poll(() => balanceOn(guest), PATIENTLY).toBe('1,099');
  await press(host, 'Pause');
  await press(host, 'Cancel and refund');
  await expectGlimpse(guest, '.called-off .chip', () => press(host, /^Yes/));
  await turnTo(guest, 'Leaders');
  await guest
    .getByRole('row', { name: /1\/1 \+99$/ })
    .getByText('<b>=1+1 שלום')
    .waitFor();
  await expectTidy(guest);

  await turnTo(guest, 'Wallet');
  await press(guest, 'Your bets');
  await guest.getByRole('img', { name: 'Your coins went from 1,000 to 1,099' }).waitFor();
  const download = guest.waitForEvent('download');
  await guest.getByRole('link', { name: 'Export as CSV' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('100,199,99,"won",1099');
  await press(guest, 'Done');
  await press(guest, 'Use another device');
  const moveLink = await guest.getByRole('textbox', { name: 'Your private link' }).inputValue();
  await press(guest, 'Done');
  await guest.goto(moveLink);
  await shown(guest, 'here already. This link is unused');
  await press(guest, 'Done');
  const laptop = await open(moveLink);
  await Promise.all([laptop.waitForEvent('load'), press(laptop, 'Carry on here')]);
  await expect.poll(() => balanceOn(laptop), PATIENTLY).toBe('1,099');
  await guest.goto(moveLink);
  await expect.poll(() => guest.getByRole('dialog').innerText()).toMatch(/been used/);
  await press(guest, 'Done');

  await host.getByRole('region', { name: 'Chat' }).getByText('<img src=x').waitFor();
  await expectTidy(host);
  await press(host, /for this line/);
  await shown(laptop, 'It is quiet.');
  await press(host, /^Ban /);
  await shown(guest, 'The host has banned you');
  await laptop.reload();
  await shown(laptop, 'The host has banned you');
});

test('on a phone, at an address that others cannot open, the console asks for one and stages a list', async () => {
  const { open, url, host } = await setUp();
  const page = await open(`${url}admin#${encodeURIComponent(HOST_TOKEN)}`, PHONE);
  await page.getByLabel('At what address').fill('127.0.0.1:2567');
  await press(page, 'Use this address');
  await shown(page, 'Only this machine can open 127.0.0.1');
  expect(await page.getByRole('img', { name: /QR code/ }).count()).toBe(0);
  await press(page, 'Change address');
  await page.getByLabel('At what address').fill('192.168.1.20:2567');
  await press(page, 'Use this address');
  const link = page.getByRole('textbox', { name: "The room's link" });
  await expect.poll(() => link.inputValue(), PATIENTLY).toBe('http://192.168.1.20:2567/r/main');
  await page.getByRole('switch', { name: 'Betting' }).click();

  await turnTo(page, 'Stage');
  await page.getByLabel('One name a line').fill(`Sam\n\n${AWKWARD_NAME}\nSam\n`);
  await doubleTap(page.getByRole('button', { name: 'Enter them' }));
  await shown(page, '3 entered. It plays after the match that is up next.');
  await expectTidy(page);
  await turnTo(page, 'Playlist');
  await page.getByRole('combobox', { name: 'Match' }).selectOption({ label: 'Boss fight' });
  await press(page, 'Play only that match');
  await press(page, /^Yes/);
  await turnTo(page, 'Settings');
  await page.getByLabel('Starting coins').fill('lots');
  await press(page, 'Save');
  await shown(page, 'Starting coins must be a whole number');
  await page.getByLabel('Starting coins').fill('2,500');
  await turnTo(page, 'People');
  await turnTo(page, 'Settings');
  await press(page, 'Save');
  await shown(page, 'Saved.');
  await expectTidy(page);
  expect(await host('GET', '/rooms/main')).toMatchObject({
    staged: ['Royale'],
    settings: { betting: false, startingCoins: 2500, playlist: [{ mode: 'teams', boss: true }] },
  });

  await host('POST', '/rooms', { name: 'Side room', visibility: 'listed' });
  await page.goto(url);
  await expect.poll(() => balanceOn(page), PATIENTLY).toBe('2,500');
  expect(await page.getByRole('button', { name: /^Bet/ }).count()).toBe(0);
  await page.getByRole('link', { name: 'Side room' }).click();
  await betButton(page, 0).waitFor();
});

test('the console shows what it has read, and two consoles keep each other’s changes', async () => {
  const { open, host } = await setUp();
  const page = await open(`admin#${encodeURIComponent(HOST_TOKEN)}`);
  const report = () => host('GET', '/rooms/main');
  const read = () =>
    page.getByRole('region', { name: 'What was read' }).locator('bdi').allInnerTexts();

  await turnTo(page, 'Stage');
  await page.getByLabel('One name a line').fill('Ann\tann@example.org\nBo\tbo@example.org');
  await expect.poll(read, PATIENTLY).toEqual(['Ann', 'Bo']);
  await page.getByLabel('One name a line').fill('Ann, Bo, Cy\nDi, Ed');
  await press(page, 'Enter them');
  await shown(page, 'First choose how to read the list.');
  await page.getByRole('radio', { name: /^Several names a line/ }).check();
  await expectTidy(page);
  await press(page, 'Enter them');
  await shown(page, '5 entered.');
  expect((await report()).stagedMatches).toMatchObject([
    { names: ['Ann', 'Bo', 'Cy', 'Di', 'Ed'] },
  ]);
  await press(page, 'Take off staged match 1');
  await expect.poll(async () => (await report()).staged, PATIENTLY).toEqual([]);

  /** Another console saves, and this one acts before it has heard of that. */
  async function whileStale(change: object, act: () => Promise<unknown>) {
    const [asked, acted] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
    await page.route('**/api/host/rooms/main', async (route) => {
      if (route.request().method() === 'GET') {
        asked.resolve();
        await acted.promise;
      }
      await route.continue();
    });
    await asked.promise;
    await host('PATCH', '/rooms/main', change);
    await act();
    acted.resolve();
    await page.unrouteAll({ behavior: 'wait' });
  }
  await turnTo(page, 'Settings');
  await page.getByLabel('Seconds to bet').fill('45');
  await whileStale({ visibility: 'invitation' }, async () => {
    await press(page, 'Save');
    await shown(page, 'Saved.');
  });
  expect((await report()).settings).toMatchObject({ visibility: 'invitation', betSeconds: 45 });
  await page.getByRole('radio', { name: 'Invitation', exact: true, checked: true }).waitFor();

  await page.getByLabel('Seconds to bet').fill('50');
  await host('PATCH', '/rooms/main', { betSeconds: 10 });
  await press(page, 'Save');
  await shown(page, 'changed “Seconds to bet”, so nothing was saved. Save again');
  await press(page, 'Save');
  await shown(page, 'Saved.');
  await page.getByLabel('the word filter should let through').fill('Dick Smith');
  await press(page, 'Allow it');
  await shown(page, 'Allowed.');
  expect((await report()).settings).toMatchObject({ betSeconds: 50, allowedNames: ['Dick Smith'] });

  await turnTo(page, 'Playlist');
  await whileStale({ playlist: [{ mode: 'rally' }] }, async () => {
    await press(page, 'Remove entry 20');
    await shown(page, 'Someone else has just changed “Playlist”');
  });
  await shown(page, '1 in order');
  expect((await report()).settings.playlist).toEqual([{ mode: 'rally' }]);
});

test('an entrant is told that their mode was dropped, or that they were turned away', async () => {
  const { open, host } = await setUp();
  const page = await open('', PHONE);
  const configure = (change: object) => host('PATCH', '/rooms/main', change);
  async function queueUp() {
    await press(page, 'Enter the ring');
    await page.getByLabel("Fighter's name").fill('Rocky');
    await press(page, 'Join the queue');
    await shown(page, 'Waiting for the host');
  }
  await configure({ approveEntrants: true });
  await queueUp();
  const [{ guest }] = (await host('GET', '/rooms/main')).entrants;
  await host('DELETE', `/rooms/main/entrants/${guest}`);
  await shown(page, 'The host has turned your fighter away.');
  await press(page, 'Done');

  await queueUp();
  await configure({ playlist: [{ mode: 'duel' }] });
  await shown(page, 'You are queued, but no open fight is planned');
  await press(page, 'In the queue');
  await press(page, 'Leave the queue');
  await page.getByRole('button', { name: 'In the queue' }).waitFor({ state: 'detached' });
  expect((await host('GET', '/rooms/main')).entrants).toEqual([]);
});

test("a host is shown a pack's overpowered weapon, and stops the house dealing it", async () => {
  const { open, dataDir, host: api } = await setUp();
  const name = '<b>Doom</b>';
  const pack = `weapons:${suddenWeapon('doom', name, 'enemies')}`;
  writeFileSync(join(dataDir, 'packs', 'pack.yaml'), pack);
  const narrow = { ...PHONE, viewport: { width: 320, height: 640 } };
  const host = await open(`admin#${encodeURIComponent(HOST_TOKEN)}`, narrow);
  await press(host, 'The house deals 1 flagged weapon');
  const row = await host.getByRole('list', { name: 'Packs’ weapons' }).innerText();
  expect(row).toMatch(/<b>Doom<\/b>\s+Too strong\s+Wins 100% of duels, and 8× its share/);
  await expectTidy(host);

  await host.getByRole('switch', { name: `Deal ${name}` }).uncheck();
  await expect.poll(async () => (await api('GET', '/weapons')).weapons[0].dealt).toBe(false);
  expect(await host.getByRole('button', { name: /flagged/ }).count()).toBe(0);
});
