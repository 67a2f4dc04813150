import type { Page, Route } from 'playwright-core';
import { expect, test } from 'vitest';
import { probeVideo } from '../fixtures/ffprobe.ts';
import { HOST_TOKEN, hostedServer } from '../fixtures/hosted-server.ts';
import { catalog } from '../fixtures/matches.ts';
import { riggedDuel } from '../fixtures/quick-duels.ts';
import { DESKTOP, HOST_NAME, PHONE, startBrowser } from './harness.ts';
import { balanceOn, expectNoSidewaysScroll, takeAwayWebGl } from './page-checks.ts';

const TABLET = { viewport: { width: 768, height: 900 }, hasTouch: true };
const GUESTS = [
  { name: 'Ann', weapon: 'Sword', screen: DESKTOP },
  { name: '<b>=Bo</b>', weapon: 'Dagger', screen: TABLET },
  { name: 'שלום 🙂', weapon: 'Dagger', screen: PHONE },
];

const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).click();
const shown = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

/** Whoever holds a dagger falls after a second, and the first payout stays on show. */
function eveningServer() {
  const [stick, fuse] = ['stick', 'fuse'].map((id) =>
    riggedDuel(0).content.weapons.find((weapon) => weapon.id === id),
  );
  const weapons = [
    { ...stick, id: 'sword' },
    { ...fuse, id: 'dagger' },
  ];
  return hostedServer({
    programme: undefined,
    catalog: async () => ({ ...catalog, weapons }),
    pace: { betSeconds: 3600, lockSeconds: 0.5, payoutSeconds: 3600, voteSeconds: 0 },
  });
}

/** Saves the clip that the open dialog describes, and says how long it was promised to be. */
async function exportClip(page: Page) {
  const start = page.getByRole('button', { name: /^Export \d/ });
  const promised = Number(/[\d.]+/.exec(await start.innerText()));
  await start.click();
  const save = page.getByRole('link', { name: /^Save the clip/ });
  // A press outside the dialog loses neither the work nor the finished clip.
  await page.mouse.click(2, 2);
  await save.waitFor();
  await page.mouse.click(2, 2);
  const saving = page.waitForEvent('download');
  await save.click();
  return { promised, clip: probeVideo(await (await saving).path()) };
}

test('an evening: a room is made, guests enter, bet, chat and are paid, and a clip travels', async () => {
  const server = await eveningServer();
  const browser = await startBrowser();
  async function open(link: string, screen) {
    const page = await browser.visit('about:blank', { ...screen, reducedMotion: 'reduce' });
    await takeAwayWebGl(page);
    await page.goto(link);
    return page;
  }

  const site = `http://${HOST_NAME}:${server.port}/`;
  await server.host('PUT', '/address', { address: site });
  const host = await open(`${site}admin#${encodeURIComponent(HOST_TOKEN)}`, DESKTOP);
  await press(host, 'New room');
  await host.getByRole('dialog').getByLabel('Name').fill('Friday fights');
  await press(host, 'Open the room');
  await host.getByRole('heading', { name: 'Friday fights' }).waitFor();
  await press(host, 'Pause');
  await host.getByRole('button', { name: 'Resume' }).waitFor();
  const link = await host.getByRole('textbox', { name: "The room's link" }).inputValue();
  const room = link.split('/').at(-1);
  const playlist = [{ mode: 'royale', fighters: 3 }];
  await server.host('PATCH', `/rooms/${room}`, { playlist, betSeconds: 1 });

  // Ann sits at the host's machine, the one place on a plain network where a browser makes video.
  const guests: Page[] = [];
  for (const [seat, { name, weapon, screen }] of GUESTS.entries()) {
    const page = await open(seat === 0 ? `${server.url}r/${room}` : link, screen);
    await press(page, /^Enter the ring/);
    await page.getByLabel("Fighter's name").fill(name);
    await page.getByRole('radio', { name: weapon, exact: true }).check();
    await press(page, 'Join the queue');
    await shown(page, 'In the queue');
    // Until the dialog has closed, the page behind it takes no typing.
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    await page.getByLabel('Your message').fill(`Go, ${name}!`);
    await press(page, 'Send');
    guests.push(page);
  }
  // The match that was announced as the room opened makes way for theirs.
  await press(host, 'Cancel and refund');
  await press(host, /^Yes/);
  for (const [seat, page] of guests.entries()) {
    for (const { name } of GUESTS) await page.getByRole('log').getByText(`Go, ${name}!`).waitFor();
    await page.locator('.outcome', { hasText: GUESTS[seat].name }).locator('> button').click();
    await shown(page, 'You have 100 on');
    await expectNoSidewaysScroll(page);
  }
  await press(host, 'Resume');

  const verdicts = [];
  for (const page of guests) verdicts.push(await page.locator('.winner .card h2').innerText());
  expect(verdicts).toEqual(['You won!', 'No luck', 'No luck']);
  // Each side held a third of the house's 20,000 and one bet, and the last ball standing earns 500.
  for (const [seat, balance] of ['1,699', '900', '900'].entries()) {
    await expect.poll(() => balanceOn(guests[seat])).toBe(balance);
  }
  const [match] = (await server.ask('GET', `api/matches?room=${room}&entrant=ann`)).matches;

  const [annsTab, bo, phone] = guests;
  const ann = await annsTab.context().newPage();
  await Promise.all([host.close(), bo.close(), annsTab.close()]);
  await ann.setViewportSize(PHONE.viewport);
  await ann.goto(`${server.url}m/${match.id}`);
  await press(ann, 'Next frame');
  await ann.getByRole('slider', { name: 'Seek' }).fill('0.9');
  await shown(ann, '0:00.90 /');
  await press(ann, 'Share');
  const shared = await ann.getByRole('textbox', { name: 'The link to this replay' }).inputValue();
  expect(shared).toBe(`${site}m/${match.id}?t=0.9`);
  await press(ann, 'Done');

  await phone.goto(shared);
  await press(phone, 'Verify this fight');
  expect(await phone.locator('.verdict h3').innerText()).toBe('This fight checks out');
  await shown(phone, 'Your 100 coins are under the root');

  async function verifyAgain(finding: string) {
    await press(phone, 'Done');
    await press(phone, 'Verify this fight');
    await shown(phone, finding);
    return phone.locator('.verdict h3').innerText();
  }
  const dropProofs = async (route: Route) => {
    const proofs = await server.ask('GET', `api/matches/${match.id}/proof`, {
      cookie: (await phone.context().cookies())
        .map(({ name, value }) => `${name}=${value}`)
        .join('; '),
    });
    await route.fulfill({ json: { ...proofs, proofs: [] } });
  };
  await phone.route('**/proof', dropProofs, { times: 1 });
  expect(await verifyAgain('Your bet was left out')).toBe('This replay fails the check');
  await phone.context().clearCookies({ name: 'arena_guest' });
  await phone.evaluate(() => fetch('api/guest', { method: 'POST' }).then(() => {}));
  expect(await verifyAgain('Your bet was not checked')).toBe('No fault, but not all is proved');
  const notes = new Map(JSON.parse(await phone.evaluate(() => localStorage['arena.seen'])));
  expect(notes.get(match.id)).toMatchObject({
    ending: { winner: match.winner, seconds: match.seconds },
  });
  await phone.close();

  await press(ann, 'Export a clip');
  expect(await ann.getByRole('slider', { name: 'From' }).inputValue()).toBe('0');
  await press(ann, 'The whole fight');
  await ann.getByRole('radio', { name: '1080p' }).check();
  await press(ann, /^Export \d/);
  await press(ann, 'Cancel');
  await ann.getByRole('radio', { name: '720p' }).check();
  await ann.getByRole('slider', { name: 'To' }).fill('1.1');
  for (const [format, shape, from, container, size] of [
    ['MP4', 'Wide', 0, 'mp4', [1280, 720]],
    ['WebM', 'Upright', 0.6, 'webm', [720, 1280]],
  ] as const) {
    await ann.getByRole('slider', { name: 'From' }).fill(String(from));
    await ann.getByRole('radio', { name: format }).check();
    await ann.getByRole('radio', { name: shape }).check();
    const { promised, clip } = await exportClip(ann);
    expect(clip).toMatchObject({ tracks: ['video', 'audio'], size });
    expect(clip.container).toContain(container);
    expect(clip.codecs).toEqual(format === 'MP4' ? ['h264', 'aac'] : ['vp9', 'opus']);
    // Slow motion adds a fifth of a second, and a chance hit stop moves either end by up to a tenth.
    expect(Math.abs(promised - (1.3 - from))).toBeLessThan(0.25);
    expect(Math.abs(clip.seconds - promised)).toBeLessThan(0.12);
    expect(Math.abs(clip.frames - promised * 30)).toBeLessThanOrEqual(2);
    expect(clip.brightness).toBeGreaterThan(100);
    // Only the final blow is this loud.
    expect(clip.peakDecibels).toBeGreaterThan(-10);
    await press(ann, 'Make another');
  }
});
