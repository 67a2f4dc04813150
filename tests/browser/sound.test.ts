import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { SOUNDS } from '../../client/audio/recipes.ts';
import { loadCatalog } from '../../server/content/catalog.ts';
import { playMatch } from '../../shared/modes/match.ts';
import { houseFighters, specOf } from '../../shared/modes/spec.ts';
import { startBrowser, startServer } from './harness.ts';
import { takeAwayWebGl } from './page-checks.ts';

test('rendered offline, 64 balls never clip, sound the same twice, pan, and duck the music', async () => {
  const entry = join(import.meta.dirname, '../fixtures/offline-sound.ts');
  const lib = { entry, name: 'offline', formats: ['iife' as const] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { lib, write: false },
  });
  const page = await (await startBrowser()).visit('about:blank');
  await page.addScriptTag({ content: output[0].code });

  const catalog = loadCatalog();
  const weapons = Array.from(
    { length: 64 },
    (_, i) => catalog.weapons[i % catalog.weapons.length].id,
  );
  const spec = specOf(catalog, 'sandbox', houseFighters(catalog, weapons), { seconds: 3 });
  const track = [...playMatch(spec, 'din').track.whole()];

  const heard = await page.evaluate(
    async ([track, sounds]) => {
      const { render, renderTrack, peakOf } = offline;
      const [[first], [second]] = [await renderTrack(track, 3), await renderTrack(track, 3)];
      const [din] = await render(1, (mixer) =>
        sounds.forEach((sound) => mixer.play({ sound, gain: 5 }, 0)),
      );
      const panned = await render(1, (mixer) => mixer.play({ sound: 'count', pan: -1 }, 0.5));
      const ringsFor = async (drag) => {
        const [left] = await render(4, (mixer) => {
          mixer.play({ sound: 'win' }, 0);
          mixer.play({ sound: 'count', gain: 0, drag }, 0.01);
        });
        return left.findLastIndex((sample) => Math.abs(sample) > 0.001);
      };
      // The blow is sent to the right, so that the left holds only the music.
      const musicAround = async (cue) => {
        const [left] = await render(2, (mixer) => {
          mixer.play({ ...cue, pan: 1 }, 0);
          for (const at of [0.03, 1.5]) mixer.playNote({ instrument: 'hat', semitones: 0, at });
        });
        return peakOf(left.subarray(0, left.length / 2)) / peakOf(left.subarray(left.length / 2));
      };
      return {
        ducked: [await musicAround({ sound: 'hit-blade' }), await musicAround({ sound: 'wall' })],
        dragged: (await ringsFor(0.5)) / (await ringsFor(undefined)),
        peak: peakOf(first),
        offset: Math.abs(first.reduce((sum, sample) => sum + sample) / first.length),
        difference: peakOf(first.map((sample, i) => sample - second[i])),
        din: peakOf(din),
        sides: panned.map(peakOf),
        early: peakOf(panned[0].subarray(0, panned[0].length / 2)),
      };
    },
    [track, Object.keys(SOUNDS)],
  );
  expect(heard.peak).toBeGreaterThan(0.2);
  expect(Math.max(heard.peak, heard.din)).toBeLessThan(1);
  expect(heard.offset).toBeLessThan(0.002);
  expect(heard.difference).toBeLessThan(1e-4);
  expect(heard.sides).toEqual([expect.closeTo(SOUNDS.count.volume, 1), expect.closeTo(0, 4)]);
  expect(heard.ducked).toEqual([expect.closeTo(0.4, 0.7), expect.closeTo(1, 2)]);
  expect(heard.dragged).toBeCloseTo(2, 1);
  expect(heard.early).toBeCloseTo(0, 4);
});

test('sound is fetched at the first gesture, follows controls and fights, and stays muted', async () => {
  const [server, browser] = await Promise.all([startServer(), startBrowser()]);
  const page = await browser.visit('about:blank');
  await takeAwayWebGl(page);
  await page.addInitScript(() => {
    window.voices = 0;
    window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
      start(at) {
        window.voices++;
        super.start(at);
      }
    };
  });
  const voices = () => page.evaluate(() => window.voices);
  const fetchedSound = () =>
    page.evaluate(() =>
      performance.getEntriesByType('resource').some(({ name }) => /\/(speaker|synth)-/.test(name)),
    );

  await page.goto(`${server.url}/codex`);
  const search = page.getByRole('textbox', { name: 'Search' });
  await search.waitFor();
  expect(await fetchedSound()).toBe(false);
  await expect.poll(() => search.press('a').then(voices)).toBeGreaterThan(0);
  expect(await fetchedSound()).toBe(true);

  // With the music off, all that is counted is the fight's own sounds.
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('slider', { name: 'Music' }).fill('0');
  await page.keyboard.press('Escape');
  expect(await page.evaluate(() => localStorage.getItem('arena.music-volume'))).toBe('0');
  await search.fill('');
  await page.locator('.entry').first().click();
  const before = await voices();
  await expect.poll(voices).toBeGreaterThan(before + 3);

  await page.getByRole('button', { name: /mute/i }).click();
  await page.reload();
  await search.press('a');
  await expect.poll(fetchedSound).toBe(true);
  const clock = () => page.getByRole('timer').innerText();
  const from = await clock();
  await expect.poll(clock).not.toBe(from);
  await search.press('a');
  expect(await voices()).toBe(0);
});
