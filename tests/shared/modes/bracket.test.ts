import { expect, test } from 'vitest';
import { sum } from '../../../shared/betting/pool.ts';
import { Random } from '../../../shared/math/random.ts';
import {
  bracketOf,
  nextTie,
  roundName,
  titleChances,
} from '../../../shared/modes/tournament/bracket.ts';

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

test('title chances count a bye, and whom each entrant may meet', () => {
  const even = (entrants) => Array.from({ length: entrants }, () => Array(entrants).fill(0.5));
  expect(titleChances(even(5))).toEqual([0.125, 0.125, 0.25, 0.25, 0.25]);
  // The first always beats the third, and never the fourth.
  const ties = even(4);
  [ties[0][2], ties[2][0], ties[0][3], ties[3][0]] = [1, 0, 0, 1];
  expect(titleChances(ties)).toEqual([0.25, 0.25, 0.125, 0.375]);
});
