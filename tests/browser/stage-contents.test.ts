import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Page } from 'playwright-core';
import { LINE_STYLES, type WeaponLook } from '../../shared/track/look.ts';
import { serveRig } from '../fixtures/serve-rig.ts';
import { field, fighter, stillTrack, type Thing } from '../fixtures/still-track.ts';
import { startBrowser } from './harness.ts';
import { look, play } from './stage-picture.ts';

const WHITE = 0xffffff;
const YELLOW = 0xfdcd56;
const SHAFT = 0xc1694f;
const THEME_RED = 0xdf2540;
/** Twemoji's colours for 🟥 and 🟦. */
const RED = 0xdd2e44;
const BLUE = 0x55acee;
const BAR: WeaponLook = { name: 'Bar', emoji: '🟥', delivery: 'blunt', grows: 'Reach' };

let served: Awaited<ReturnType<typeof serveRig>>;
beforeAll(async () => {
  served = await serveRig('stage-rig');
});
afterAll(() => served.close());

/** See-through, so that whatever has been drawn outside the arena is plain. */
async function openStage(reducedMotion: 'reduce' | 'no-preference' = 'reduce') {
  const browser = await startBrowser();
  const page = await browser.visit(served.url, {
    viewport: { width: 480, height: 360 },
    reducedMotion,
  });
  await page.evaluate(() => rig.mount({ transparent: true }));
  return page;
}

async function show(page: Page, things: Thing[]) {
  await play(page, stillTrack(things));
  return look(page);
}

const armed = (props: Partial<Thing>, weapon: Partial<WeaponLook> = {}) =>
  fighter(0, { reach: 30, width: 4, ...props }, { weapon: { ...BAR, ...weapon } });

test('a weapon is drawn as long, as wide and as many times as it hits', async () => {
  const page = await openStage();
  const long = await show(page, [armed({ x: -80, reach: 150 })]);
  expect([long.at(0, 0), long.at(76, 0)]).toEqual([SHAFT, RED]);
  expect(long.at(85, 0)).not.toBe(RED);
  expect(long.at(0, -5), 'no thicker than it hits').toBe(long.at(0, -25));

  expect((await show(page, [armed({})])).at(25, 28)).not.toBe(RED);
  expect((await show(page, [armed({ width: 60 })])).at(25, 28)).toBe(RED);

  const four = await show(page, [armed({ arms: 4 }, { offhand: { emoji: '🟦' } })]);
  const round = [four.at(34, 0), four.at(0, 34), four.at(-34, 0), four.at(0, -34)];
  expect(round).toEqual([RED, BLUE, RED, BLUE]);

  const bare = await show(page, [armed({ reach: 0 }, { bare: true })]);
  expect(bare.count(RED, -40, -40, 40, 40)).toBe(0);
});

test('a line runs between whatever it is tied to, and nothing spills past the walls', async () => {
  const page = await openStage();
  const balls = [fighter(0, { x: -60, y: -60 }), fighter(2, { x: 60, y: 60 })];
  const empty = await show(page, balls);
  for (const style of LINE_STYLES) {
    const line = { look: { kind: 'line', radius: 2, tint: 'red', style } } as const;
    const { at } = await show(page, [
      ...balls,
      { ...line, from: 1, to: 2 },
      { ...line, x: 20, y: -50, reach: 40 },
      { ...line, x: -80, y: 40, to: 50 },
    ]);
    const drawn = (x: number, y: number) => at(x, y) !== empty.at(x, y);
    expect([drawn(20, 20), drawn(50, -50)], style).toEqual([true, true]);
    expect([drawn(70, -50), drawn(-80, 40)], style).toEqual([false, false]);
  }

  const { at, alphaAt } = await show(page, [
    armed({ reach: 600 }),
    { look: { kind: 'zone', radius: 150, tint: 'red', style: 'pulls' } },
  ]);
  expect(at(95, 0)).toBe(SHAFT);
  expect([alphaAt(125, 0), alphaAt(-125, 0)]).toEqual([0, 0]);
});

test('a ball shows its health, its name in any script, its meter and its second form', async () => {
  const page = await openStage();
  const digits = async (hp: number) =>
    (await show(page, [fighter(0, { hp })])).count(WHITE, -10, 9, 10, 17);
  expect(await digits(11)).toBeGreaterThan(0);
  expect(await digits(88)).toBeGreaterThan(await digits(11));

  const pictures = new Set<string>();
  for (const name of [undefined, 'Ann', 'Наташа', 'Никита', 'مريم'])
    pictures.add((await show(page, [fighter(0, {}, { name })])).bytes);
  expect(pictures.size).toBe(5);

  const meter = async (charge: number) => {
    const { count } = await show(page, [armed({ charge }, { bare: true, ultimate: 'Boom' })]);
    return { left: count(YELLOW, -16, -8, -12, 8) > 0, rays: count(YELLOW, 19, -12, 30, 12) > 0 };
  };
  expect(await meter(0)).toEqual({ left: false, rays: false });
  expect(await meter(0.5)).toEqual({ left: true, rays: false });
  expect(await meter(1)).toMatchObject({ rays: true });

  const flames = async (form?: string) =>
    (await show(page, [armed({}, { bare: true, form })])).count(THEME_RED, -25, -25, 25, 0);
  expect(await flames()).toBe(0);
  expect(await flames('Fury')).toBeGreaterThan(100);
});

test('thousands of shots and hundreds of different emoji are all drawn', async () => {
  const page = await openStage();
  const shot = (x: number, y: number, emoji?: string): Thing => ({
    look: { kind: 'shot', radius: 3, tint: 'red', emoji },
    x,
    y,
  });
  const pellets = Array.from({ length: 3000 }, (_, i) => shot((i % 60) - 30, (i % 50) - 25));
  const hail = await show(page, [shot(-70, -70, '🟦'), ...pellets, shot(70, -70, '🟥')]);
  expect([hail.at(-70, -70), hail.at(70, -70)]).toEqual([BLUE, RED]);

  const many = Array.from({ length: 300 }, (_, i) =>
    shot(0, 0, String.fromCodePoint(i < 250 ? 0x1f400 + i : 0x1f600 + i - 250)),
  );
  const zoo = await show(page, [shot(-70, -70, '🟦'), ...many, shot(70, -70, '🟩')]);
  expect([zoo.at(-70, -70), zoo.at(70, -70)]).toEqual([BLUE, 0x78b159]);
});

test('a big emoji has a picture of its own size, with sharp edges inside it', async () => {
  const page = await openStage();
  const { at } = await show(page, [
    { look: { kind: 'shot', radius: 60, tint: 'red', emoji: '🔲' } },
  ]);
  const across = Array.from({ length: 80 }, (_, i) => at(-55 + i * 0.6, 0));
  // Two flat colours, and a pixel or two between them.
  expect(new Set(across).size).toBeGreaterThanOrEqual(2);
  expect(new Set(across).size).toBeLessThanOrEqual(4);
});

test('in a royale of 64 the viewer’s ball is pointed at, and followed at a tap and until the next', async () => {
  const page = await openStage('no-preference');
  await page.evaluate(() => (rig.ownBadge.value = 'badge-7'));
  await play(page, stillTrack(field(64), 300, 10));
  const state = async (seconds: number) => {
    await page.evaluate((seconds) => rig.run(seconds, 0.25), seconds);
    return page.evaluate(() => {
      const { view } = rig.projector.stage!;
      const { x, y } = view.toCanvas(rig.playhead().scene.entities.get(7)!);
      const inView = x > 0 && x < view.width && y > 0 && y < view.height;
      return { inView, offer: rig.projector.otherCamera.value?.mode };
    });
  };
  expect(await state(0.5)).toEqual({ inView: false, offer: 'own' });
  const { x, y } = await page.evaluate(() => {
    const { view } = rig.projector.stage!;
    return { x: view.x + (view.width / 2 - 34) / view.zoom, y: view.y - 120 / view.zoom };
  });
  const pointer = (await look(page)).count(YELLOW, x - 15, y - 60, x + 15, y + 60);
  expect(pointer).toBeGreaterThan(300);

  await page.evaluate(() => rig.projector.switchCamera());
  expect(await state(2)).toEqual({ inView: true, offer: 'action' });
  await page.evaluate(() => rig.projector.switchCamera());
  expect(await state(0.5)).toMatchObject({ offer: 'own' });
});
