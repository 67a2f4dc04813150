import { expect, test } from 'vitest';
import { sum } from '../../shared/betting/pool.ts';
import { bracketOf, nextTie, roundName, titleChances } from '../../shared/bracket.ts';
import { Random } from '../../shared/math/random.ts';

test('any field from 4 to 64 loses each entrant but one, once, with byes in the first round', () => {
  const random = new Random('brackets');
  for (let entrants = 4; entrants <= 64; entrants++) {
    const winners = [];
    const losers = [];
    for (let tie; (tie = nextTie(bracketOf(entrants, winners)));) {
      const [winner, loser] = random.shuffled(tie.places);
      winners.push(winner);
      losers.push(loser);
    }
    const [first, ...later] = bracketOf(entrants, winners);
    const everyone = [...losers, winners.at(-1)].toSorted((a, b) => a - b);
    expect(everyone).toEqual([...Array(entrants).keys()]);
    expect(later.flat().some(({ bye }) => bye)).toBe(false);
    const byes = first.flatMap(({ bye }, i) => (bye ? Math.sign(i + 0.5 - first.length / 2) : []));
    expect(byes).toHaveLength(first.length * 2 - entrants);
    expect(Math.abs(sum(byes))).toBeLessThanOrEqual(1);
  }
});

test('rounds are named by what is left', () => {
  const names = ['Round of 16', 'Quarter-final', 'Semi-final', 'Final'];
  expect(bracketOf(11, []).map(roundName)).toEqual(names);
});

test('title chances count a bye and a strength', () => {
  expect(titleChances([1, 1, 1, 1, 1])).toEqual([0.125, 0.125, 0.25, 0.25, 0.25]);
  const chances = titleChances([3, 1, 1, 1]);
  expect(chances[0]).toBeCloseTo(0.75 * 0.75);
  expect(sum(chances)).toBeCloseTo(1);
});
