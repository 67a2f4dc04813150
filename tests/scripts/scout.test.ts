import { expect, test } from 'vitest';
import { gainsOf, meanOf } from '../../scripts/odds/scout.ts';
import { Random } from '../../shared/math/random.ts';

const EVEN = Array(8).fill(1 / 8);

/** The scout's return against even chances, over many line-ups whose first side has this chance. */
function returnAgainstEven(first: number) {
  const random = new Random('scout');
  const result = () => (random.chance(first) ? 0 : 1 + random.below(7));
  const gains = Array.from({ length: 300 }, () =>
    gainsOf(Array.from({ length: 800 }, result), EVEN, Array(8).fill(8)),
  );
  return meanOf(gains.flat());
}

test('the scout gains nothing from true chances, and nearly all that there is from false ones', () => {
  expect(Math.abs(returnAgainstEven(1 / 8))).toBeLessThan(0.02);
  expect(returnAgainstEven(1.5 / 8)).toBeGreaterThan(0.45);
});

test('a draw is refunded', () => {
  expect(gainsOf([null, 0, 0, 0, 0], [0.5, 0.5], [2, 2])).toEqual([0, 1, 1, 1, 1]);
});
