import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_VOICES, Voices } from '../../../client/audio/voices.ts';

const at = (start: number, gain = 1, seconds = 0.1) => ({ gain, start, end: start + seconds });

test('rapid repeats duck, and have recovered two seconds later', () => {
  const voices = new Voices();
  const gains = Array.from({ length: 12 }, (_, i) => voices.admit('hit', at(i / 10))!.voice.gain);
  expect(gains[0]).toBe(1);
  expect(gains[2]).toBeLessThan(gains[1]);
  expect(gains.at(-1)).toBeLessThan(0.5);
  expect(voices.admit('hit', at(1.11))).toBeUndefined();
  expect(voices.admit('wall', at(1.11))?.voice.gain).toBe(1);
  expect(voices.admit('hit', at(3.11))?.voice.gain).toBe(1);
});

test('when every voice is busy, a loud sound takes the faintest and a faint one is dropped', () => {
  const voices = new Voices();
  for (let i = 0; i < MOST_VOICES; i++) voices.admit(`sound ${i}`, at(0, i === 7 ? 0.2 : 0.3, 1));
  expect(voices.admit('wall', at(0.01, 0.1))).toBeUndefined();
  expect(voices.admit('finish', at(0.01, 0.7))?.replaces?.gain).toBe(0.2);
});

test('however much is asked for, only so many voices sound at once', () => {
  const wish = fc.tuple(fc.nat(60), fc.nat(10), fc.integer({ min: 1, max: 100 }));
  const property = fc.property(fc.array(wish, { minLength: 100, maxLength: 300 }), (wishes) => {
    const voices = new Voices();
    const sounding = new Set<{ end: number }>();
    let now = 0;
    return wishes.every(([sound, waitMs, gain]) => {
      now += waitMs / 1000;
      const admitted = voices.admit(String(sound), at(now, gain / 100, 0.8));
      if (admitted) sounding.add(admitted.voice).delete(admitted.replaces!);
      return [...sounding].filter(({ end }) => end > now).length <= MOST_VOICES;
    });
  });
  return fc.assert(property, { seed: 1, numRuns: 30 });
});
