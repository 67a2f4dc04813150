import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { HOST_TOKEN, hostedServer } from '../fixtures/hosted-server.ts';
import { PATIENTLY } from '../fixtures/viewer.ts';
import { DESKTOP, HOST_NAME, PHONE, startBrowser } from './harness.ts';
import {
  balanceOn,
  betButton,
  expectAccessible,
  expectNoSidewaysScroll,
  takeAwayWebGl,
} from './page-checks.ts';

const AWKWARD_NAME = '<b>=1+1 שלום🙂WWWWWWWWWW';
const AWKWARD_LINE = `<img src=x onerror=alert(1)> \u202e${'W'.repeat(150)}`;

async function setUp() {
  const server = await hostedServer();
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
  const { open, port } = await setUp();
  const host = await open('admin');
  await shown(host, 'Only the host may do that');
  await host.goto(`http://${HOST_NAME}:${port}/admin#${encodeURIComponent(HOST_TOKEN)}`);
  await press(host, 'New room');
  await host.getByRole('dialog').getByLabel('Name').fill(AWKWARD_NAME);
  await host.getByRole('dialog').getByText('Invitation').click();
  await press(host, 'Open the room');
  await host.getByRole('heading', { name: AWKWARD_NAME }).waitFor();
  await press(host, 'Pause');
  await host.getByRole('button', { name: 'Resume' }).waitFor();
  const link = await host.getByRole('textbox', { name: "The room's link" }).inputValue();
  expect([host.url(), ...host.requested].join()).not.toContain('a-host');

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
  await press(guest, 'Send');
  const said = `${AWKWARD_NAME} ${AWKWARD_LINE.replace('\u202e', '')}`;
  await expect.poll(() => guest.getByRole('log').innerText(), PATIENTLY).toBe(said);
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
    .getByText(AWKWARD_NAME)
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
  const laptop = await open(
    await guest.getByRole('textbox', { name: 'Your private link' }).inputValue(),
  );
  await Promise.all([laptop.waitForEvent('load'), press(laptop, 'Carry on here')]);
  await expect.poll(() => balanceOn(laptop), PATIENTLY).toBe('1,099');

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
  await page.getByLabel('At what address').fill('192.168.1.20:2567');
  await press(page, 'Use this address');
  const link = page.getByRole('textbox', { name: "The room's link" });
  expect(await link.inputValue()).toBe('http://192.168.1.20:2567/r/main');
  await page.getByRole('switch', { name: 'Betting' }).click();

  await turnTo(page, 'Stage');
  await page.getByLabel('One name a line').fill(`Sam\n\n${AWKWARD_NAME}\nSam\n`);
  await press(page, 'Enter them');
  await shown(page, '3 entered.');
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
