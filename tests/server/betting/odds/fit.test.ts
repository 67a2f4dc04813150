import { expect, test } from 'vitest';
import { fit } from '../../../../server/betting/odds/fit.ts';
import { addSlopes } from '../../../../server/betting/odds/gradient.ts';
import {
  chancesBy,
  chancesOfScores,
  FACTORS,
  merged,
  NO_MODEL,
  outlooksOf,
} from '../../../../server/betting/odds/model.ts';
import { dot, zeros } from '../../../../server/betting/odds/vectors.ts';
import { sum } from '../../../../shared/betting/pool.ts';
import { Random } from '../../../../shared/math/random.ts';

test.each(['a', 'b', 'c'])('the slopes are those of the likelihood, with seed %s', (seed) => {
  const random = new Random(seed);
  const vector = (length = FACTORS) => zeros(length).map(() => random.between(-0.5, 0.5));
  const weapons = zeros(4).map(() => ({
    attack: vector(),
    weakness: vector(),
    presence: vector(1),
  }));
  const sides = zeros(4).map(() => zeros(1 + random.below(3)).map(() => random.pick(weapons)));
  const stages = [
    [0, 1, 2, 3],
    [0, 2, 3],
  ].map((left) => left.map((side) => ({ side, weights: vector(), taken: random.below(3) })));
  function loss() {
    const outlooks = outlooksOf(sides);
    const losses = stages.flatMap((entries) => {
      const chances = chancesOfScores(
        entries.map(({ side, weights }) => dot(outlooks[side].edge, weights)),
      );
      return entries.map(({ taken }, i) => -taken * Math.log(chances[i]));
    });
    return sum(losses);
  }

  const slopes = new Map<number[], number[]>();
  addSlopes(sides, stages, (numbers) => {
    if (!slopes.has(numbers)) slopes.set(numbers, zeros(numbers.length));
    return slopes.get(numbers);
  });
  expect(slopes.size).toBe(3 * new Set(sides.flat()).size + 7);
  for (const [numbers, found] of slopes) {
    const measured = numbers.map((value, i) => {
      const [low, high] = [-1e-5, 1e-5].map((nudge) => ((numbers[i] = value + nudge), loss()));
      numbers[i] = value;
      return expect.closeTo((high - low) / 2e-5, 5);
    });
    expect(found).toEqual(measured);
  }
});

const duel = (...kits) => ({ mode: 'duel', options: {}, sides: kits.map((kit) => [kit]) });
const record = (first, second, won) => ({
  contest: duel(first, second),
  wins: [won, 10_000 - won],
});

test('it fits rock, paper and scissors, and then a newcomer without touching them', () => {
  const circle = [
    record('rock', 'scissors', 8000),
    record('scissors', 'paper', 8000),
    record('paper', 'rock', 8000),
  ];
  const model = fit(NO_MODEL, circle);
  const before = structuredClone(model);
  for (const { contest } of circle) expect(chancesBy(model, contest)[0]).toBeCloseTo(0.8, 1);
  expect(chancesBy(model, duel('rock', 'well'))).toBeUndefined();
  expect(chancesBy(model, { ...duel('rock', 'paper'), options: { sides: 5 } })).toBeUndefined();

  const learned = fit(model, [record('well', 'rock', 9000), record('well', 'paper', 3000)]);
  expect([Object.keys(learned.weapons), learned.tags, model]).toEqual([['well'], {}, before]);
  const chances = ['rock', 'paper'].map(
    (kit) => chancesBy(merged(model, learned), duel('well', kit))[0],
  );
  expect(chances).toEqual([expect.closeTo(0.9, 1), expect.closeTo(0.3, 1)]);
});
