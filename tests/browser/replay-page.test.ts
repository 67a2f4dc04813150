import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { readReplay, writeReplay } from '../../shared/replay/replay-file.ts';
import { Playhead } from '../../shared/track/playhead.ts';
import { houseSpec } from '../fixtures/matches.ts';
import { riggedDuel } from '../fixtures/quick-duels.ts';
import { storeMatch, withStoredMatches } from '../fixtures/stored-match.ts';
import { testServer } from '../fixtures/test-server.ts';
import { HOST_NAME, PHONE, startBrowser } from './harness.ts';
import { expectAccessible, expectNoSidewaysScroll, takeAwayWebGl } from './page-checks.ts';

const NAME = '<i>שלום that goes on and on</i>';

/** A server that holds a whole duel and then a one-second upset, and a phone with no page open. */
async function setUp() {
  const spec = houseSpec('duel', ['sword', 'bow']);
  for (const fighter of spec.fighters) fighter.name = NAME;
  const { dataDir, stored } = await withStoredMatches(async (store) => ({
    duel: await storeMatch(store, spec),
    upset: await storeMatch(store, riggedDuel(0), { chances: [0.1, 0.9] }),
  }));
  const { port } = await testServer({ ARENA_DATA_DIR: dataDir });
  const browser = await startBrowser();
  const page = await browser.visit('about:blank', { ...PHONE, reducedMotion: 'reduce' });
  await takeAwayWebGl(page);
  return { ...stored, page, site: `http://${HOST_NAME}:${port}` };
}

const press = (page: Page, name: string) => page.getByRole('button', { name }).tap();

async function expectTidy(page: Page) {
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
}

test('a replay opens at its moment, pauses, steps, seeks, and keeps the result for the end', async () => {
  const { page, site, duel } = await setUp();
  function healthAt(seconds: number) {
    const playhead = Playhead.of(readReplay(duel.replay).track);
    playhead.seek(seconds);
    return [0, 1].map((id) => String(playhead.scene.entities.get(id)?.hp));
  }

  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  const drawingCode = Promise.withResolvers<void>();
  await page.route(/\/stage-[\w-]+\.js$/, (route) =>
    drawingCode.promise.then(() => route.continue()),
  );
  await page.goto(`${site}/m/${duel.id}?t=3.5`);

  const seek = page.getByRole('slider', { name: 'Seek' });
  const health = () => page.getByRole('meter').allInnerTexts();
  async function positionAfter(ms: number) {
    await page.clock.runFor(ms);
    return Number(await seek.inputValue());
  }
  await expect.poll(() => page.clock.runFor(10).then(() => seek.count())).toBe(1);
  expect(await positionAfter(2000)).toBe(3.5);
  drawingCode.resolve();
  await expect.poll(() => positionAfter(20)).toBeGreaterThan(3.5);
  expect(await positionAfter(20)).toBeCloseTo(3.5, 0);
  expect(await page.locator('.match-result').allTextContents()).toEqual(['StickvsFuse']);

  await page.getByRole('radio', { name: '8×' }).check();
  expect(await positionAfter(500)).toBeCloseTo(7.5, 0);
  await press(page, 'Pause');
  expect(await positionAfter(100)).toBe(await positionAfter(1000));

  await seek.fill('6');
  expect(await positionAfter(1000)).toBe(6);
  expect(await health()).toEqual(healthAt(6));
  expect(page.url()).toBe(`${site}/m/${duel.id}?t=6`);
  expect(await page.locator('.winner').innerText()).toBe('');

  await seek.fill('0');
  for (let frame = 0; frame < 3; frame++) await page.keyboard.press('.');
  expect(await positionAfter(100)).toBe(0.05);
  await press(page, 'Previous frame');
  expect(await positionAfter(100)).toBe(0.03);

  await seek.press('End');
  await page.clock.resume();
  await page.getByRole('heading', { name: `${NAME} wins!` }).waitFor();
  await expectTidy(page);
  await press(page, 'Watch again');
  await page.getByRole('button', { name: 'Pause' }).waitFor();

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download' }).tap(),
  ]);
  expect(readFileSync(await download.path()).equals(duel.replay)).toBe(true);
  await press(page, 'Export a clip');
  await page.getByRole('alert').getByText('only on an HTTPS address or on localhost').waitFor();
});

test('the library filters, and plays and checks a file or says what is wrong with it', async () => {
  const { page, site, duel, upset } = await setUp();
  const links = () =>
    page.locator('.poster').evaluateAll((all) => all.map((link) => link.getAttribute('href')));
  await page.goto(`${site}/replays`);
  await expect.poll(links).toEqual([`m/${upset.id}`, `m/${duel.id}`]);
  await expectTidy(page);
  await page.getByLabel('Entrant').fill('שלום');
  await expect.poll(links).toEqual([`m/${duel.id}`]);
  await page.getByRole('radio', { name: 'Upsets' }).check();
  await page.getByText('No fight fits that').waitFor();
  await page.getByLabel('Entrant').fill('');
  await expect.poll(() => page.url()).toBe(`${site}/replays?highlight=upset`);
  await page.reload();
  await expect.poll(links).toEqual([`m/${upset.id}`]);

  const replay = readReplay(upset.replay);
  for (const [bytes, why] of [
    [new Uint8Array(), 'not a replay file'],
    [upset.replay.subarray(0, 200), 'the replay file is truncated or damaged'],
    [
      writeReplay({ ...replay, track: Uint8Array.of(1) }),
      'the track in the replay file is damaged',
    ],
  ] as const) {
    const file = { name: '<b>.replay', mimeType: '', buffer: Buffer.from(bytes) };
    await page.locator('input[type=file]').setInputFiles(file);
    expect(await page.getByRole('alert').innerText()).toBe(`Cannot open <b>.replay: ${why}.`);
    await press(page, 'Done');
  }

  await page.goto(`${site}/m/${duel.id}?t=2`);
  await page.getByRole('link', { name: 'Download' }).waitFor();
  const forged = writeReplay({ ...replay, engine: 7, result: { ...replay.result, winner: 1 } });
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const dragged = new DataTransfer();
      dragged.items.add(new File([Uint8Array.from(bytes)], 'forged.replay'));
      return dragged;
    },
    [...forged],
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await press(page, 'Verify this fight');
  await page.getByText('This replay fails the check').waitFor();
  await page.getByText('contradicts its own track').waitFor();
  await page.getByText('The date is unproved').waitFor();
  expect(await page.locator('.verdict').innerText()).toBe('This replay fails the check');
  expect(page.url()).toBe(`${site}/replays`);
  await expectTidy(page);
});

test('older fights take the focus, and Back returns to the one that was opened', async () => {
  const { dataDir } = await withStoredMatches(async (store) => {
    for (let i = 0; i < 30; i++) await storeMatch(store, riggedDuel(0, 0.1));
  });
  const { port } = await testServer({ ARENA_DATA_DIR: dataDir });
  const page = await (
    await startBrowser()
  ).visit('about:blank', { ...PHONE, reducedMotion: 'reduce' });
  await takeAwayWebGl(page);
  await page.goto(`http://${HOST_NAME}:${port}/replays?weapon=Stick`);
  const posters = page.locator('.poster');
  const focused = () => posters.evaluateAll((all) => all.indexOf(document.activeElement));
  await expect.poll(() => page.getByLabel('Weapon').inputValue()).toBe('stick');

  await page.getByRole('button', { name: 'Older fights' }).press('Enter');
  await expect.poll(focused).toBe(20);

  const opened = posters.nth(25);
  await opened.scrollIntoViewIfNeeded();
  const { y } = await opened.boundingBox();
  await opened.tap();
  await page.getByRole('slider', { name: 'Seek' }).waitFor();
  await page.goBack();
  await expect.poll(focused).toBe(25);
  expect(Math.abs((await opened.boundingBox()).y - y)).toBeLessThan(10);

  await page.getByLabel('Mode').selectOption('duel');
  await expect.poll(() => posters.count()).toBe(20);
});
