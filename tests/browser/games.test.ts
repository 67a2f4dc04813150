import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { FIELD_RADIUS } from '../../shared/modes/targets/controls.ts';
import { CLICK_GAP_SECONDS } from '../../shared/modes/targets/controls.ts';
import { readReplay } from '../../shared/replay/replay-file.ts';
import { verifyReplay } from '../../shared/replay/verify.ts';
import { Playhead } from '../../shared/track/playhead.ts';
import { quickServices } from '../fixtures/quick-content.ts';
import { testServer } from '../fixtures/test-server.ts';
import { PATIENTLY, viewer } from '../fixtures/viewer.ts';
import { DESKTOP, HOST_NAME, PHONE, startBrowser } from './harness.ts';
import { betOn, expectAccessible, expectNoSidewaysScroll, settlementOn } from './page-checks.ts';

/** The stage shows the field, its walls of 8 and a little sky. */
const STAGE_UNITS = 2 * (FIELD_RADIUS + 8) * 1.03;

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });

/** Two clicks count as one unless time passes between them, both in the room and on the page. */
const drawsFor = (page: Page, seconds: number) =>
  page.evaluate(async (ms) => {
    const frame = () => new Promise(requestAnimationFrame);
    const start = await frame();
    for (let frames = 0; (await frame()) < start + ms || frames < 3;) frames++;
  }, 1000 * seconds);

const HANDS = {
  'keyboard and mouse': {
    device: DESKTOP,
    tap: (page: Page, x, y) => page.mouse.click(x, y),
    runRight: (page: Page) => page.keyboard.down('KeyD'),
    jump: (page: Page) => page.keyboard.down('Space'),
  },
  touch: {
    device: PHONE,
    tap: (page: Page, x, y) => page.touchscreen.tap(x, y),
    runRight: (page: Page) =>
      page
        .locator('.touch-pads > *')
        .first()
        .tap({ position: { x: 140, y: 30 } }),
    jump: (page: Page) => page.locator('.touch-pads > *').last().tap(),
  },
};

test.each(Object.keys(HANDS))(
  'each game is played to its end by %s, while a watcher bets',
  async (hand) => {
    const { device, tap, runRight, jump } = HANDS[hand];
    const playlist = [
      { mode: 'duel', health: 1 },
      { mode: 'targets', ifWanted: true },
      { mode: 'hero', ifWanted: true },
    ];
    const server = await testServer(
      {},
      { programme: undefined, mainRoom: { playlist }, odds: quickServices().odds },
    );
    const { clock } = server;
    const { notices, batches } = await viewer(server.url);
    const browser = await startBrowser();
    const url = `http://${HOST_NAME}:${server.port}`;
    const [player, watcher] = await Promise.all([
      browser.visit(url, { ...device, reducedMotion: 'reduce' }),
      browser.visitPlainly(url),
    ]);
    const press = (locator) => (device.hasTouch ? locator.tap() : locator.click());
    const phase = () => notices.findLast(({ kind }) => kind === 'phase')?.phase;

    let playhead: Playhead;
    function sceneNow() {
      for (const batch of batches.splice(0)) playhead.append(batch);
      playhead.seek(playhead.end);
      return playhead.scene;
    }
    /** The room's clock moves only here, so no round runs out while the page is slow. */
    const soon = (holds: (scene) => unknown, stepSeconds = 0.1) =>
      expect
        .poll(async () => (await clock.runFor(stepSeconds), holds(sceneNow())), {
          ...PATIENTLY,
          interval: 120,
        })
        .toBeTruthy();

    async function begin(game: string, pick: string) {
      await press(button(player, 'Enter the ring'));
      await press(player.getByRole('radio', { name: `Play ${game}` }));
      await player.getByLabel("Fighter's name").fill('Ann');
      await press(button(player, 'Join the queue'));
      await button(player, /^In the queue/).waitFor();
      const announced = () => notices.findLast(({ match }) => match?.mode)?.match.mode === game;
      await clock.runUntil(() => announced() && phase() === 'betting');
      await player.getByText('you cannot bet on it').waitFor();
      await betOn(watcher, pick);
      batches.length = 0;
      playhead = new Playhead();
      await clock.runUntil(() => phase() === 'fight');
      await clock.runFor(1);
      await player.locator('.surface').waitFor();
      await player.locator('.picture canvas').waitFor();
    }
    async function end(pick: string) {
      await clock.runUntil(() => phase() === 'payout');
      await player.locator('.winner > h2').waitFor();
      await expect.poll(() => settlementOn(watcher), PATIENTLY).toContain(`100 on ${pick}`);
      const { matches } = await (await fetch(`${server.url}api/matches?limit=1`)).json();
      const file = await fetch(`${server.url}api/matches/${matches[0].id}/replay`);
      const replay = readReplay(new Uint8Array(await file.arrayBuffer()));
      expect(verifyReplay(replay).ok).toBe(true);
      return replay;
    }
    const counter = player.locator('.counter-card');

    await begin('targets', 'Falls short');
    for (let hits = 1; hits <= 10; hits++) {
      const { x, y } = [...sceneNow().entities.values()].find(({ hp }) => hp > 0 && hp <= 3);
      const box = await player.locator('.picture canvas').boundingBox();
      const zoom = Math.min(box.width, box.height) / STAGE_UNITS;
      await clock.runFor(2 * CLICK_GAP_SECONDS);
      await drawsFor(player, 2 * CLICK_GAP_SECONDS);
      await tap(player, box.x + box.width / 2 + x * zoom, box.y + box.height / 2 + y * zoom);
      await soon(({ gauges }) => gauges.get('c0')?.[0] === hits, 0.04);
    }
    await press(button(player, /^Cash out/));
    await soon(({ gauges }) => gauges.get('counter')?.length, 0.3);
    await watcher.getByRole('heading', { name: /^Shop with/ }).waitFor();
    await press(counter.getByRole('button', { name: /Buy for/ }).first());
    await soon(({ gauges }) => gauges.get('wares0').includes('sold'));
    await expectAccessible(player);
    await expectNoSidewaysScroll(player);
    await press(button(player, 'Go on'));
    await soon(({ gauges }) => gauges.get('round') === 2);
    expect((await end('Falls short')).result.points[0]).toBeGreaterThanOrEqual(1);

    await begin('hero', 'The invasion');
    const hero = ({ entities }) => [...entities.values()].find(({ look }) => look.hearts);
    await runRight(player);
    await soon((scene) => hero(scene).x > 0.5, 0.04);
    await jump(player);
    await soon((scene) => hero(scene).y < 112, 0.04);
    await soon(({ gauges }) => gauges.get('counter')?.length, 1);
    await press(counter.getByRole('button').first());
    await soon(({ gauges }) => gauges.get('counter')[0] === 2);
    await press(button(player, 'Go on'));
    await soon(({ gauges }) => gauges.get('wave')[0] === 2);
    // A press on the stage takes over the aim.
    const box = await player.locator('.surface').boundingBox();
    await player.mouse.move(box.x + 5, box.y + box.height / 2);
    await player.mouse.down();
    await soon((scene) => Math.cos(hero(scene).angle) < -0.8);
    const { inputs } = await end('The invasion');
    expect(inputs.some(([, , kind, , , fire, aim]) => kind === 0 && fire === 1 && aim > 90)).toBe(
      true,
    );
  },
);

test('a game played alone starts at once, and its replay verifies', async () => {
  const server = await testServer();
  const page = await (
    await startBrowser()
  ).visitPlainly(`http://${HOST_NAME}:${server.port}/play`, PHONE);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Play Targets' }).tap();
  await button(page, 'Start').tap();
  await page.locator('p:focus', { hasText: 'Game over: 0 rounds cleared' }).waitFor();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save the replay').tap(),
  ]);
  const replay = readReplay(readFileSync(await download.path()));
  expect([replay.spec.mode, verifyReplay(replay).ok]).toEqual(['targets', true]);
});
