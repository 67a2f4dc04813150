import { createCanvas, loadImage } from '@napi-rs/canvas';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { MODES } from '../../shared/modes/modes.ts';
import { quickDuels, riggedDuel } from '../fixtures/quick-duels.ts';
import { fights, hashesInNode, hashesInPage } from '../fixtures/seeded-fights.ts';
import { serveRig } from '../fixtures/serve-rig.ts';
import { testServer } from '../fixtures/test-server.ts';
import { PATIENTLY, viewer } from '../fixtures/viewer.ts';
import { startBrowser } from './harness.ts';
import { startFirefox, startWebKit, type Tab } from './other-browsers.ts';

const BROWSERS = {
  Firefox: () => startFirefox(),
  'Firefox that resists fingerprinting': () =>
    startFirefox({ 'privacy.resistFingerprinting': true }),
  WebKit: startWebKit,
};

/** Nothing else on the stage has these colours. */
const FACES = [
  { emoji: '🟣', colour: [0xaa, 0x8e, 0xd6] },
  { emoji: '🟤', colour: [0xc1, 0x69, 0x4f] },
];
const LEAST_FACE_PIXELS = 200;
const LOOKING = { ...PATIENTLY, interval: 500 };
/** On the room's clock. It outlasts all the looks that there is patience for. */
const FIGHT_SECONDS = 40;

let rig: Awaited<ReturnType<typeof serveRig>>;
beforeAll(async () => {
  rig = await serveRig('sim-rig');
});
afterAll(() => rig.close());

/** Waits for the words, whatever spaces stand between them. */
const expectText = (tab: Tab, selector: string, words: string | RegExp) =>
  expect
    .poll(() =>
      tab.evaluate(
        (css) => document.querySelector(css)?.innerText.replace(/\s+/g, ' ') ?? '',
        selector,
      ),
    )
    .toMatch(words);

async function press(tab: Tab, selector: string, words: string) {
  await expectText(tab, selector, words);
  await tab.click(selector);
}

/** The page lays cards over the stage, and some of them have the faces too. */
const showCards = (tab: Tab, shown: boolean) =>
  tab.evaluate((opacity) => {
    document.querySelector<HTMLElement>('.picture-overlay').style.opacity = opacity;
  }, Number(shown));

/** Where the middle of each face is on the stage. It asks the screen, as a page may be told noise. */
async function facesOn(tab: Tab) {
  const { x, y, width, height, pageWidth } = await tab.evaluate(() => ({
    ...document.querySelector('.picture-stage').getBoundingClientRect().toJSON(),
    pageWidth: innerWidth,
  }));
  const screenshot = await loadImage(await tab.screenshot());
  const stage = createCanvas(Math.floor(width), Math.floor(height)).getContext('2d');
  stage.drawImage(
    screenshot,
    -x,
    -y,
    pageWidth,
    (screenshot.height * pageWidth) / screenshot.width,
  );
  const { data, width: across } = stage.getImageData(0, 0, stage.canvas.width, stage.canvas.height);
  return FACES.map(({ emoji, colour }) => {
    const sum = { pixels: 0, x: 0, y: 0 };
    for (let at = 0; at < data.length / 4; at++) {
      if (colour.some((value, channel) => Math.abs(data[4 * at + channel] - value) > 6)) continue;
      sum.pixels++;
      sum.x += at % across;
      sum.y += Math.floor(at / across);
    }
    expect(sum.pixels, `pixels of ${emoji}`).toBeGreaterThan(LEAST_FACE_PIXELS);
    return { x: sum.x / sum.pixels, y: sum.y / sum.pixels };
  });
}

async function watchBetAndVerify(tab: Tab) {
  const spec = riggedDuel(0, FIGHT_SECONDS);
  spec.fighters.forEach((fighter, side) => (fighter.face = FACES[side].emoji));
  const { url, clock } = await testServer({}, { programme: quickDuels([spec]) });
  const { notices } = await viewer(url);
  const reach = (phase: string) =>
    clock.runUntil(() => notices.findLast(({ kind }) => kind === 'phase')?.phase === phase);

  await tab.goto(url);
  await press(tab, '.outcome > button:enabled', 'Bet 100');
  await expectText(tab, '.slip-summary', 'You have 100 on Stick.');

  await reach('fight');
  await clock.runFor(3);
  await expectText(tab, '.picture-board', /0:0[1-9]/);
  await showCards(tab, false);
  // The fight goes on a little at each look, as a label may be covering a face.
  const look = () => clock.runFor(0.1).then(() => facesOn(tab));
  const before = await vi.waitFor(look, LOOKING);
  await clock.runFor(2);
  const distanceMoved = async () =>
    Math.max(...(await look()).map(({ x, y }, i) => Math.hypot(x - before[i].x, y - before[i].y)));
  await expect.poll(distanceMoved, LOOKING).toBeGreaterThan(10);
  await showCards(tab, true);

  await reach('payout');
  await expectText(tab, '.winner', 'Stick wins!');
  await expectText(tab, '.settlement-card', '100 on Stick');
  await expectText(tab, '[aria-label="Your coins"]', '1,099');

  const { matches } = await (await fetch(`${url}api/matches?limit=1`)).json();
  await tab.goto(`${url}m/${matches[0].id}`);
  await press(tab, '.playbill-tools > button:nth-of-type(3)', 'Verify this fight');
  await expectText(tab, '.verdict', 'This fight checks out');
}

test.each(Object.keys(BROWSERS))(
  'in %s, a fight is bet on, watched and verified, and every mode plays out as in Node',
  async (name) => {
    const tab = await BROWSERS[name]();
    await watchBetAndVerify(tab);

    await tab.goto(rig.url);
    expect(await tab.evaluate(hashesInPage, JSON.stringify(fights))).toEqual(hashesInNode());
    expect(await tab.errors()).toEqual([]);
  },
);

test('the seeded fights are of every mode, and no two end alike', () => {
  expect(new Set(fights.map(({ spec }) => spec.mode))).toEqual(new Set(MODES.keys()));
  expect(new Set(Object.values(hashesInNode())).size).toBe(fights.length);
});

test('a seed gives the same hash in Node and in Chromium, whatever ran before', async () => {
  const page = await (await startBrowser()).visit(rig.url);
  const backwards = JSON.stringify(fights.toReversed());
  expect(await page.evaluate(hashesInPage, backwards)).toEqual(hashesInNode());
});
