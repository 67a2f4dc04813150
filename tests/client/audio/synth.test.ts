import { expect, test } from 'vitest';
import { SOUNDS, WAVES } from '../../../client/audio/recipes.ts';
import { SAMPLE_RATE, synthesise } from '../../../client/audio/synth.ts';

const tone = (changes = {}, layer = {}) =>
  synthesise({
    volume: 1,
    variants: 1,
    bits: 16,
    divisor: 1,
    layers: [{ wave: 'sine', hz: 440, seconds: 0.5, ...layer }],
    ...changes,
  });

/** Goertzel's filter: the strength of one frequency. */
function strengthAt(samples: Float32Array, hz: number): number {
  const twice = 2 * Math.cos((2 * Math.PI * hz) / SAMPLE_RATE);
  let last = 0;
  let before = 0;
  for (let i = 0; i < samples.length; i++) {
    const next = samples[i] + twice * last - before;
    before = last;
    last = next;
  }
  return Math.sqrt(Math.abs(last * last + before * before - twice * last * before));
}

/** Quarter octaves from 60 Hz, in each half of the sound, as a unit vector. */
function fingerprintOf(samples: Float32Array): number[] {
  const halves = [samples.subarray(0, samples.length / 2), samples.subarray(samples.length / 2)];
  const bands = halves.flatMap((half) =>
    Array.from({ length: 28 }, (_, i) => Math.sqrt(strengthAt(half, 60 * 2 ** (i / 4)))),
  );
  return bands.map((band) => band / Math.hypot(...bands));
}

test.each(Object.entries(SOUNDS))('%s is short, full, centred and ends in silence', (_, recipe) => {
  expect(recipe.layers.filter(({ wave }) => !WAVES.includes(wave))).toEqual([]);
  expect(recipe.volume).toBeLessThanOrEqual(0.7);
  for (let variant = 0; variant < recipe.variants; variant++) {
    const samples = synthesise(recipe, variant);
    expect(samples.length / SAMPLE_RATE).toBeGreaterThan(0.015);
    expect(samples.length / SAMPLE_RATE).toBeLessThan(1.2);
    expect(samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0)).toBe(1);
    expect(Math.abs(samples.reduce((sum, sample) => sum + sample) / samples.length)).toBeLessThan(
      0.005,
    );
    expect(Math.max(Math.abs(samples[0]), Math.abs(samples.at(-1)!))).toBeLessThan(0.02);
  }
});

test('no two sounds have the same spectrum', () => {
  const prints = Object.entries(SOUNDS).map(([name, recipe]) => ({
    name,
    print: fingerprintOf(synthesise(recipe)),
  }));
  const alike = prints.flatMap((a, i) =>
    prints
      .slice(0, i)
      .filter((b) => Math.hypot(...a.print.map((band, at) => band - b.print[at])) < 0.1)
      .map((b) => [a.name, b.name]),
  );
  expect(alike).toEqual([]);
});

test('a variant is the same every time, and unlike the others', () => {
  const [first, again, other] = [1, 1, 2].map((variant) =>
    synthesise(SOUNDS.parry, variant).join(),
  );
  expect(first === again).toBe(true);
  expect(first === other).toBe(false);
});

test.each(WAVES)('a %s layer sounds at its pitch, for its length', (wave) => {
  const samples = tone({}, { wave, hz: 1000, delay: 0.25 });
  expect(samples.length).toBe(0.75 * SAMPLE_RATE);
  const around = (hz: number) =>
    [0, 7, 13, 29].reduce((sum, off) => sum + strengthAt(samples, hz + off), 0);
  expect(around(1000)).toBeGreaterThan(3 * Math.max(around(150), around(7500)));
});

test('bit depth limits the levels, and the divisor holds each sample', () => {
  expect(new Set(tone({ bits: 3 })).size).toBeLessThanOrEqual(9);
  expect(new Set(tone()).size).toBeGreaterThan(1000);
  const held = tone({ divisor: 4 });
  expect(held.every((sample, i) => sample === held[i - (i % 4)])).toBe(true);
});
