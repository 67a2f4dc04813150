import { expect, test } from 'vitest';
import { Random } from '../../../shared/math/random.ts';

const draws = (seed: string, draw: (random: Random) => number, count = 20_000) => {
  const random = new Random(seed);
  return Array.from({ length: count }, () => draw(random));
};
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

test('a seed always gives the same stream, and a near seed another', () => {
  const stream = (seed: string) => draws(seed, (random) => random.next(), 5);
  expect(stream('a')).toEqual(stream('a'));
  expect(stream('a').filter((value) => stream('b').includes(value))).toEqual([]);
});

test('normal draws have the mean and the deviation asked for', () => {
  const values = draws('normal', (random) => random.normal(5, 2));
  expect(mean(values)).toBeCloseTo(5, 1);
  expect(Math.sqrt(mean(values.map((value) => (value - 5) ** 2)))).toBeCloseTo(2, 1);
});

test('a shuffle puts an item in every place equally often', () => {
  const places = draws('shuffle', (random) => random.shuffled([0, 1, 2, 3]).indexOf(0));
  for (const place of [0, 1, 2, 3]) {
    expect(mean(places.map((found) => Number(found === place)))).toBeCloseTo(0.25, 1.7);
  }
});
