import { afterAll, beforeAll, expect, test } from 'vitest';
import type { TrackEvent } from '../../shared/track/events.ts';
import { scriptedTrack, strike } from '../fixtures/scripted-track.ts';
import { serveRig } from '../fixtures/serve-rig.ts';
import { startBrowser } from './harness.ts';
import { look, play } from './stage-picture.ts';

const SMALL = { viewport: { width: 480, height: 360 } };
const BLACK = 0x000000;
const WHITE = 0xffffff;
const BLUE = 0x53afef;
const YELLOW = 0xfdcd56;
const FINAL_BLOW: TrackEvent[] = [
  strike(0, 100),
  { kind: 'knockout', id: 0, by: 1 },
  { kind: 'end', winner: 1 },
];

let served: Awaited<ReturnType<typeof serveRig>>;
beforeAll(async () => {
  served = await serveRig('stage-rig');
});
afterAll(() => served.close());

async function openStage(context = {}, options = {}) {
  const page = await (await startBrowser()).visit(served.url, { ...SMALL, ...context });
  await page.evaluate((options) => rig.mount(options), options);
  return page;
}

const red = (colour: number) => colour >> 16;
const blue = (colour: number) => colour & 0xff;

test('a fighter has its face, an outline and a shadow, and each theme dresses it differently', async () => {
  const page = await openStage();
  await play(page, scriptedTrack(1));
  const emoji = await look(page);
  expect(emoji.at(-50, 0)).toBe(0xffcc4d);
  expect([emoji.at(-62.2, 0), emoji.at(-37.8, 0), emoji.at(-50, -12.2)]).toEqual([
    BLACK,
    BLACK,
    BLACK,
  ]);
  const [lit, shaded] = [emoji.at(-70, 11), emoji.at(-39, 11)];
  expect(Math.abs(blue(shaded) - (blue(lit) + 0x80) / 2)).toBeLessThan(2);
  // Two walls overlap at a corner, and their shadows must not add up.
  expect(Math.abs(blue(emoji.at(111, -98)) - blue(emoji.at(111, -90)))).toBeLessThan(5);

  await page.evaluate(() => (rig.theme.value = 'slate'));
  const slate = await look(page);
  expect(slate.at(-62.2, 0)).toBe(slate.at(-64, 0));
  expect(red(slate.at(-39, 11))).toBeLessThan(red(slate.at(-61, -11)) - 10);

  await page.evaluate(() => (rig.theme.value = 'night'));
  const night = await look(page);
  expect(red(night.at(-39, 11))).toBeLessThan(0x20);
  expect(night.at(-60.8, 0)).toBe(0x52b3cb);

  await page.reload();
  expect(await page.evaluate(() => rig.theme.value)).toBe('night');
});

test('a bounce flattens a ball against the wall that it hit', async () => {
  const page = await openStage();
  const shapeAfter = async (normal: number) => {
    await play(page, scriptedTrack(1, [[0.09, { kind: 'wall', id: 0, normal }]]), 0.1);
    const { at } = await look(page);
    /** How far the first fighter's blue band reaches from its centre, in one direction. */
    const bandReach = (dx: number, dy: number) =>
      Math.max(
        ...Array.from({ length: 80 }, (_, i) =>
          at(-50 + (dx * i) / 4, (dy * i) / 4) === BLUE ? i / 4 : 0,
        ),
      );
    return bandReach(1, 0) / bandReach(0, -1);
  };
  expect(await shapeAfter(-Math.PI / 2), 'off the floor').toBeGreaterThan(1.08);
  expect(await shapeAfter(0), 'off the left wall').toBeLessThan(1 / 1.08);
});

test('a lost WebGL context comes back whole, with what arrived meanwhile', async () => {
  const page = await openStage();
  await play(page, scriptedTrack(1, [[0.1, strike()]]), 0.4);
  const before = await look(page);
  const interrupt = (meanwhile?: string) =>
    page.evaluate(async (track) => {
      const { canvas } = rig.projector.stage!;
      const switcher = canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!;
      const next = (name: string) =>
        new Promise((done) => canvas.addEventListener(name, () => setTimeout(done)));
      switcher.loseContext();
      await next('webglcontextlost');
      if (track) rig.play(track);
      await rig.settle();
      switcher.restoreContext();
      await next('webglcontextrestored');
    }, meanwhile);

  await interrupt();
  expect((await look(page)).bytes === before.bytes).toBe(true);
  await interrupt(Buffer.from(scriptedTrack(1, [], ['🔴'])).toString('base64'));
  expect((await look(page)).at(-50, 0)).toBe(0xdd2e44);
});

test('a tab hidden for ten minutes returns to the present, with nothing old to see or hear', async () => {
  const page = await openStage();
  const hits = Array.from({ length: 15 }, (_, i): [number, TrackEvent] => [0.1 + i * 40, strike()]);
  await play(page, scriptedTrack(610, hits), 0.2);
  const state = () =>
    page.evaluate(() => ({
      heard: rig.heard,
      time: Math.round(rig.playhead().time),
      health: rig.playhead().scene.entities.get(0)!.hp,
      effects: rig.projector.stage!.juice.particles.count > 0,
    }));
  expect(await state()).toEqual({ heard: ['hit'], time: 0, health: 95, effects: true });

  await page.evaluate(() => {
    rig.frame(600);
    rig.run(0.1);
  });
  expect(await state()).toEqual({ heard: ['hit'], time: 600, health: 25, effects: false });
});

test('reduced motion means no shake, zoom or flash, until the viewer says otherwise', async () => {
  const page = await openStage({ reducedMotion: 'reduce' });
  const atTheFinalBlow = async () => {
    await play(
      page,
      scriptedTrack(
        1,
        FINAL_BLOW.map((event) => [0.2, event]),
      ),
      0.1,
    );
    const resting = await look(page);
    await page.evaluate(() => rig.run(0.15));
    const { toClip, at } = await look(page);
    return { moved: String(toClip) !== String(resting.toClip), flashed: at(-50, 0) === WHITE };
  };
  expect(await atTheFinalBlow()).toEqual({ moved: false, flashed: false });
  await page.evaluate(() => (rig.motionChoice.value = false));
  expect(await atTheFinalBlow()).toEqual({ moved: true, flashed: true });
});

test('a wipe hides the change from a fight to the next fighters', async () => {
  const page = await openStage();
  await play(page, scriptedTrack(1));
  const after = async (seconds: number) => {
    await page.evaluate((seconds) => rig.run(seconds, 0.1), seconds);
    return look(page);
  };
  await page.evaluate(() =>
    rig.projector.idle([{ kind: 'ball', radius: 10, role: 'fighter', emoji: '🔴' }]),
  );
  expect((await after(0.1)).at(60.5, 0), 'the second fighter').toBe(0xdf2540);
  const covered = await after(0.5);
  expect([covered.at(0, 0), covered.at(140, 110), covered.at(-140, -110)]).toEqual([
    YELLOW,
    YELLOW,
    YELLOW,
  ]);
  const { at } = await after(1.2);
  expect(Array.from({ length: 100 }, (_, y) => at(0, y))).toContain(0xdd2e44);
});

test('each pixel of the canvas is a whole number of the screen’s, at any pixel ratio', async () => {
  const browser = await startBrowser();
  for (const deviceScaleFactor of [1, 2.625]) {
    const page = await browser.visit(served.url, {
      viewport: { width: 390, height: 401 },
      deviceScaleFactor,
    });
    const { size, covers } = await page.evaluate(async () => {
      await rig.mount();
      rig.frame();
      const { canvas } = rig.projector.stage!;
      const { width, height } = canvas.getBoundingClientRect();
      return {
        size: (width * devicePixelRatio) / canvas.width,
        covers: width > 389.5 && height > 400.5,
      };
    });
    expect(size).toBeCloseTo(Math.round(deviceScaleFactor), 3);
    expect(covers).toBe(true);
  }
});

test('an overlay is see-through round the arena', async () => {
  const page = await openStage({}, { transparent: true });
  await play(page, scriptedTrack(1));
  const { alphaAt } = await look(page);
  expect([alphaAt(-135, 0), alphaAt(-50, 0)]).toEqual([0, 255]);
});

test('without WebGL it says so, and the fight is still told', async () => {
  const page = await (await startBrowser()).visit(served.url, SMALL);
  await page.evaluate(() => void (HTMLCanvasElement.prototype.getContext = () => null));
  expect(await page.evaluate(() => rig.mount())).toMatch(/WebGL 2 is missing or switched off/);
  await play(page, scriptedTrack(1, [[0.1, strike()]]), 0.2);
  expect(await page.evaluate(() => rig.heard)).toEqual(['hit']);
});
