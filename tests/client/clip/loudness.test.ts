import { expect, test } from 'vitest';
import { loudnessOf, normalise } from '../../../client/clip/loudness.ts';

const tone = (decibels: number, seconds = 3) =>
  Float32Array.from(
    { length: 48_000 * seconds },
    (_, i) => 10 ** (decibels / 20) * Math.sin((2 * Math.PI * i) / 48),
  );

test('a stereo tone of 1 kHz measures its own level, as the standard has it, and silence is left out', () => {
  expect(loudnessOf([tone(-23), tone(-23)])).toBeCloseTo(-23, 1);
  expect(loudnessOf([new Float32Array(48_000)])).toBe(-Infinity);
  const padded = new Float32Array(48_000 * 30);
  padded.set(tone(-23, 10));
  expect(loudnessOf([padded, padded])).toBeCloseTo(-23, 0);
});

test('quiet sound with sharp peaks is brought to −14 LUFS under the ceiling, and silence stays silent', () => {
  const channels = [tone(-30), tone(-30)];
  for (let i = 0; i < channels[0].length; i += 9000) channels[0].fill(0.9, i, i + 20);
  normalise(channels);
  expect(Math.abs(loudnessOf(channels) + 14)).toBeLessThan(0.5);
  expect(channels[0].every((sample) => Math.abs(sample) < 0.71)).toBe(true);

  const silence = new Float32Array(48_000);
  normalise([silence]);
  expect(silence.every((sample) => sample === 0)).toBe(true);
});
