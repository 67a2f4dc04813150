import { expect, test } from 'vitest';
import { healthKnob, STATS_KNOB } from '../../../server/balance/knobs.ts';
import { catalog, weaponWith } from '../../fixtures/matches.ts';

test('a stat moves in its steps, or else in round ones, and stays in its range', () => {
  const weapon = weaponWith('a', {
    stats: { reload: 2, reach: 20 },
    tune: { reload: { weak: 3, strong: 1, step: 0.25 }, reach: { weak: 10, strong: 40 } },
  });
  expect(STATS_KNOB.turn(weapon, 0.137).stats).toEqual({ reload: 1.75, reach: 24 });
  expect(STATS_KNOB.turn(weapon, 9).stats).toEqual({ reload: 1, reach: 40 });
});

test('health moves for one size of royale alone', () => {
  const weapon = weaponWith('a', { royaleHealth: { small: 90, large: 110 } });
  expect(healthKnob('large').turn(weapon, -0.1).royaleHealth).toEqual({ small: 90, large: 100 });
});

test('no built-in weapon has a number with more than two decimals', () => {
  const numbers = catalog.weapons.flatMap(({ stats }) => Object.values(stats));
  expect(numbers.filter((number) => Number(number.toFixed(2)) !== number)).toEqual([]);
});
