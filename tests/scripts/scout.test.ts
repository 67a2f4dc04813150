import { expect, test } from 'vitest';
import { gainOf, meanOf } from '../../scripts/odds/scout.ts';
import { Random } from '../../shared/math/random.ts';

const EVEN = Array(8).fill(1 / 8);

/** The scout's return against even chances, over many line-ups whose first side has this chance. */
function returnAgainstEven(first: number, fights: number, fifths: number) {
  const random = new Random('scout');
  const result = () => (random.chance(first) ? 0 : 1 + random.below(7));
  const gains = Array.from({ length: 300 }, () =>
    gainOf(Array.from({ length: fights }, result), EVEN, Array(8).fill(8), fifths),
  );
  return meanOf(gains);
}

test.for([
  [800, 4],
  [1600, 2],
])(
  'of %i fights, a scout who studies %i fifths gains nothing from true chances, and nearly all from false ones',
  ([fights, fifths]) => {
    expect(Math.abs(returnAgainstEven(1 / 8, fights, fifths))).toBeLessThan(0.02);
    expect(returnAgainstEven(1.5 / 8, fights, fifths)).toBeGreaterThan(0.45);
  },
);

test('a draw is refunded', () => {
  expect(gainOf([null, 0, 0, 0, 0], [0.5, 0.5], [2, 2])).toBe(4 / 5);
});
