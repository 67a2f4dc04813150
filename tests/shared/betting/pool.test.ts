import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { apportion, divide, houseStakes, quote, sum } from '../../../shared/betting/pool.ts';

const seed = 7;
const stake = fc.record({ outcome: fc.nat(2), stake: fc.integer({ min: 1, max: 10 ** 12 }) });

test('winners share the whole pool to the coin, each within a coin of their exact share', async () => {
  const property = fc.property(fc.array(stake, { minLength: 1 }), (stakes) => {
    const { outcome } = stakes[0];
    const paid = divide(stakes, outcome);
    const pool = sum(stakes.map((each) => each.stake));
    const backing = sum(stakes.filter((each) => each.outcome === outcome).map((s) => s.stake));
    expect(sum(paid)).toBe(pool);
    stakes.forEach((each, i) => {
      const floor = Number((BigInt(pool) * BigInt(each.stake)) / BigInt(backing));
      expect(each.outcome === outcome ? [floor, floor + 1] : [0]).toContain(paid[i]);
    });
  });
  await fc.assert(property, { seed });
});

test('spare coins go to the largest remainders, then to the earlier', () => {
  expect(apportion(10, [1, 2, 4])).toEqual([1, 3, 6]);
  expect(apportion(11, [1, 1, 1])).toEqual([4, 4, 3]);
});

test.each([null, 2])(
  'everyone is refunded when the outcome is %s, which nobody backed',
  (result) => {
    const stakes = [
      { outcome: 0, stake: 5 },
      { outcome: 1, stake: 70 },
    ];
    expect(divide(stakes, result)).toEqual([5, 70]);
  },
);

test('the house follows the chances, and has a coin on even the longest shot', () => {
  expect(houseStakes(20_000, [0.75, 0.25])).toEqual([15_000, 5000]);
  expect(houseStakes(20_000, [1e-9, 1 - 1e-9])).toEqual([1, 19_999]);
});

test('a quote counts the stake in, and the bet that it replaces out', () => {
  expect(quote([100, 300], { outcome: 0, stake: 100 })).toBe(250);
  expect(quote([100, 350], { outcome: 0, stake: 100 }, { outcome: 1, stake: 50 })).toBe(250);
});
