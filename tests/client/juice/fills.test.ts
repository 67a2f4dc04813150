import { expect, test } from 'vitest';
import { DITHERS, FILL_LOOP_SECONDS, PATTERNS, tintAt } from '../../../client/juice/fills.ts';

const picture = (fill, seconds = 0) =>
  Array.from({ length: 400 }, (_, i) =>
    tintAt(
      { ramp: ['clear', 'own', 'red'], ...fill },
      'blue',
      (i % 20) - 10,
      Math.floor(i / 20) - 10,
      seconds,
    ),
  );

test.each(Object.keys(PATTERNS).filter((name) => name !== 'solid'))(
  '%s moves, comes round again, and uses both ends of its ramp',
  (pattern) => {
    const [start, later, again] = [0.01, 0.7, FILL_LOOP_SECONDS + 0.01].map((seconds) =>
      picture({ pattern, dither: 'none' }, seconds),
    );
    expect(later).not.toEqual(start);
    expect(again).toEqual(start);
    expect(start).toEqual(expect.arrayContaining([undefined, 'red']));
  },
);

test('a dither mixes two colours in the shares that the pattern asks for', () => {
  const redsOf = (dither) =>
    picture({ pattern: 'solid', dither }).filter((tint) => tint === 'red').length;
  const [none, ...dithered] = Object.keys(DITHERS).map(redsOf);
  expect(none).toBe(0);
  for (const reds of dithered) expect(reds / 400).toBeCloseTo(0.2, 1);
});
