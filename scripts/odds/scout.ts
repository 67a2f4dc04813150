// A bettor who plays a match many times for themselves, and backs the outcome that is the best value.
import { sum } from '../../shared/betting/pool.ts';

const FOLDS = 5;
/** The scout takes the house's chances to be worth this many fights, and so chases less noise. */
const TRUST_FIGHTS = 200;

/**
 * What each coin staked came to, less the coin, in each fight. The pick for a fight is made from
 * the four fifths of the fights that it is not among. `pays` is what a winning coin brings back on
 * each outcome. A result of null is refunded.
 */
export function gainsOf(results: (number | null)[], chances: number[], pays: number[]): number[] {
  const picks = Array.from({ length: FOLDS }, (_, fold) => {
    const seen = results.filter((_result, i) => i % FOLDS !== fold);
    const values = pays.map((paid, outcome) => {
      const wins = seen.filter((result) => result === outcome).length;
      return paid * (wins + TRUST_FIGHTS * chances[outcome]);
    });
    return values.indexOf(Math.max(...values));
  });
  return results.map((result, i) => {
    if (result === null) return 0;
    return result === picks[i % FOLDS] ? pays[result] - 1 : -1;
  });
}

export const meanOf = (numbers: number[]): number => sum(numbers) / numbers.length;

/** The standard error of that mean. */
export function errorOf(numbers: number[]): number {
  const mean = meanOf(numbers);
  return Math.sqrt(
    sum(numbers.map((each) => (each - mean) ** 2)) / (numbers.length - 1) / numbers.length,
  );
}
