import { expect, test } from 'vitest';
import { Random } from '../../../shared/math/random.ts';
import { playMatch } from '../../../shared/modes/match.ts';
import { entrantsIn, marblesFor } from '../../../shared/modes/race/draw.ts';
import {
  afterRace,
  drawLots,
  isOver,
  nextRace,
  nextSeed,
  rankingOf,
} from '../../../shared/modes/race/heats.ts';
import { DASH, withYaml } from '../../fixtures/layouts.ts';

const content = withYaml(DASH);
const list = (length: number) => Array.from({ length }, (_, i) => `Pupil ${i}`);
const byRacing = (spec, seed) => playMatch(spec, seed, { record: false }).result.placings;

function draw(marbles, seed, options = {}, run = byRacing) {
  let heats = drawLots(marbles, content, { course: 'dash', ...options }, seed);
  while (!isOver(heats)) heats = afterRace(heats, run(nextRace(heats), nextSeed(heats, seed)));
  return { heats, names: rankingOf(heats).map(({ name }) => name) };
}

function chiSquared(counts: number[], shares: number[]) {
  const total = counts.reduce((a, b) => a + b);
  return counts.reduce(
    (sum, count, i) => sum + (count - total * shares[i]) ** 2 / (total * shares[i]),
    0,
  );
}

test('each name has the same chance wherever it is in the list, and Ann*3 has three times it', () => {
  const entrants = entrantsIn(['Bo', 'Cy', 'Ann*3', 'Di', 'Ed']);
  const marbles = marblesFor(entrants, 1);
  const wins = entrants.map(() => 0);
  for (let i = 0; i < 700; i++) {
    const [winner] = draw(marbles, `fair ${i}`).names;
    wins[entrants.findIndex(({ name }) => name === winner)]++;
  }
  // One fair draw in a hundred would pass 13.3, at four degrees of freedom.
  expect(chiSquared(wins, [1 / 7, 1 / 7, 3 / 7, 1 / 7, 1 / 7])).toBeLessThan(13.3);
  expect(chiSquared(wins, Array(5).fill(1 / 5))).toBeGreaterThan(13.3);
});

test('heats of unequal size favour no place in the list, even if each race favoured its first side', () => {
  const marbles = marblesFor(entrantsIn(list(515)), 1);
  const rigged = (spec) => spec.fighters.map(({ side }) => side);
  const wins = Array(5).fill(0);
  for (let i = 0; i < 500; i++) {
    const [winner] = draw(marbles, `lots ${i}`, {}, rigged).names;
    wins[Math.floor(Number(winner.slice(6)) / 103)]++;
  }
  expect(chiSquared(wins, Array(5).fill(1 / 5))).toBeLessThan(13.3);
});

test('however many there are, every name is ranked once and no race has more than 256', () => {
  const random = new Random('sizes');
  for (const size of [2, 256, 257, 513, 1999, 2000]) {
    const winners = 1 + random.below(Math.min(size, 256));
    const fields = [];
    function shuffle(spec) {
      fields.push(spec.fighters.length);
      return random.shuffled(spec.fighters.map(({ side }) => side));
    }
    const { names } = draw(marblesFor(entrantsIn(list(size)), winners), 's', { winners }, shuffle);
    expect(names.toSorted()).toEqual(list(size).toSorted());
    expect(fields).toHaveLength(size > 256 ? Math.ceil(size / 256) + 1 : 1);
    expect(Math.max(...fields)).toBeLessThanOrEqual(256);
  }
});

test('winners are different people, though one holds nearly every marble of every heat', () => {
  const { names, heats } = draw(marblesFor(entrantsIn(['Ann*298', 'Bo', 'Cy']), 3), 's', {
    winners: 3,
  });
  expect(heats.results.map(({ length }) => length)).toEqual([150, 150, 64]);
  expect(names.toSorted()).toEqual(['Ann', 'Bo', 'Cy']);
});

test('weights are read as people type them, and namesakes are two people', () => {
  const read = entrantsIn([
    'Ann * 3',
    'Bo×2',
    'ann',
    '2*2',
    'M*A*S*H',
    '*3',
    'Cy x3',
    'Ed*３',
    'Max 3',
  ]);
  expect(read.map(({ name, marbles }) => [name, marbles])).toEqual([
    ['Ann', 3],
    ['Bo', 2],
    ['ann 2', 1],
    ['2', 2],
    ['M*A*S*H', 1],
    ['*3', 1],
    ['Cy', 3],
    ['Ed', 3],
    ['Max 3', 1],
  ]);
});

test.for([
  [['Ann', 'Bo'], 3, '3 winners cannot be drawn from 2 names.'],
  [['Ann*5'], 1, 'A race needs 2 names, and that list has 1 name.'],
  [['Ann*0', 'Bo'], 1, '“Ann*0” has no marbles.'],
  [['Ann*1.5', 'Bo'], 1, '“Ann*1.5” needs a whole number of marbles, as in “Ann*3”.'],
  [['Ann*-1', 'Bo'], 1, '“Ann*-1” needs a whole number'],
  [['Ann*2000', 'Bo'], 1, 'That is 2,001 marbles, and a race takes 2,000 at most.'],
  [list(2001), 1, 'That is 2,001 names, and a race takes 2,000 at most.'],
  [list(300), 257, 'A draw has 256 winners at most.'],
])('a list that will not do says why: %#', ([names, winners, why]) => {
  expect(() => marblesFor(entrantsIn(names), winners)).toThrow(why);
});
