import { expect, test } from 'vitest';
import { clock, gain, percent } from '../../../client/widgets/numbers.ts';

test('a gain carries its sign, and no gain has none', () => {
  expect([1250, -100, 0].map(gain)).toEqual(['+1,250', '−100', '0']);
});

test('a long shot is not written as impossible', () => {
  expect([0, 0.001, 0.564].map(percent)).toEqual(['0%', '<1%', '56%']);
});

test('the clock counts whole seconds gone', () => {
  expect([0, 59.9, 75].map(clock)).toEqual(['0:00', '0:59', '1:15']);
});
