import { expect, test } from 'vitest';
import { rateOf, standingsOf } from '../../../server/balance/standings.ts';

const fight = (weapons: string[], winner: number | null, seconds = 30) => ({
  weapons,
  winner,
  seconds,
  hits: 10,
  parries: 4,
});

test("the interval is Wilson's", () => {
  const { low, high } = rateOf(Array.from({ length: 263 }, (_, i) => Number(i < 81)));
  expect([low, high]).toEqual([expect.closeTo(0.2553, 4), expect.closeTo(0.3662, 4)]);
});

test('a weapon is rated on either side, a draw counts half, and mirrors stay out of its record', () => {
  const standings = standingsOf(
    ['b', 'a'],
    [
      fight(['a', 'b'], 0, 10),
      fight(['b', 'a'], 1, 20),
      fight(['a', 'b'], null, 90),
      fight(['a', 'a'], 1, 40),
    ],
  );
  const [best, worst] = standings.weapons;
  expect(best).toMatchObject({
    id: 'a',
    overall: { rate: 2.5 / 3 },
    mirror: { rate: 0, fights: 1 },
  });
  expect(worst.against.get('a')?.rate).toBeCloseTo(0.5 / 3);
  expect(standings).toMatchObject({
    medianSeconds: 30,
    overtimeRate: 0.25,
    firstSide: { rate: 1.5 / 4 },
  });
});
