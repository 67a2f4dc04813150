import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  apportion,
  houseStakes,
  quote,
  restake,
  shareOf,
  sum,
} from '../../../shared/betting/pool.ts';

const seed = 7;
const stake = fc.record({ outcome: fc.nat(2), stake: fc.integer({ min: 1, max: 10 ** 12 }) });

test('each winner gets their exact share rounded down, which leaves under a coin each', async () => {
  const property = fc.property(fc.array(stake, { minLength: 1 }), (stakes) => {
    const pools = stakes.reduce((so, each) => restake(so, undefined, each), [0, 0, 0]);
    const winners = stakes.filter(({ outcome }) => outcome === stakes[0].outcome);
    const [pool, backing] = [sum(pools), pools[stakes[0].outcome]].map(BigInt);
    for (const bet of winners) {
      const shortfall = pool * BigInt(bet.stake) - BigInt(shareOf(pools, bet)) * backing;
      expect(shortfall >= 0n && shortfall < backing).toBe(true);
    }
    const odd = sum(pools) - sum(winners.map((bet) => shareOf(pools, bet)));
    expect(odd).toBeGreaterThanOrEqual(0);
    expect(odd).toBeLessThan(winners.length);
  });
  await fc.assert(property, { seed });
});

test('spare coins go to the largest remainders, then to the earlier', () => {
  expect(apportion(10, [1, 2, 4])).toEqual([1, 3, 6]);
  expect(apportion(11, [1, 1, 1])).toEqual([4, 4, 3]);
});

test('the house follows the chances, and has a coin on even the longest shot', () => {
  expect(houseStakes(20_000, [0.75, 0.25])).toEqual([15_000, 5000]);
  expect(houseStakes(20_000, [1e-9, 1 - 1e-9])).toEqual([1, 19_999]);
});

test('a quote counts the stake in, and the bet that it replaces out', () => {
  expect(quote([100, 300], { outcome: 0, stake: 100 })).toBe(250);
  expect(quote([100, 350], { outcome: 0, stake: 100 }, { outcome: 1, stake: 50 })).toBe(250);
});
