// A bettor who plays a match many times for themselves, and backs the outcome that is the best value.
import { sum } from '../../shared/betting/pool.ts';

const FOLDS = 5;
/** The scout takes the house's chances to be worth this many fights, and so chases less noise. */
const TRUST_FIGHTS = 200;

/** Every way of choosing so many of the folds. */
const choicesOf = (count: number, from = 0): number[][] =>
  count === 0
    ? [[]]
    : Array.from({ length: FOLDS - from }, (_, i) => from + i).flatMap((fold) =>
        choicesOf(count - 1, fold + 1).map((rest) => [fold, ...rest]),
      );

/**
 * What each coin staked came to, less the coin. The scout picks from so many fifths of the fights, in
 * every way, and each pick is scored on the others. `pays` is what a winning coin brings back on each
 * outcome. A result of null is refunded.
 */
export function gainOf(
  results: (number | null)[],
  chances: number[],
  pays: number[],
  fifths = 4,
): number {
  const gains = choicesOf(fifths).flatMap((studied) => {
    const seen = results.filter((_, i) => studied.includes(i % FOLDS));
    const values = pays.map((paid, outcome) => {
      const wins = seen.filter((result) => result === outcome).length;
      return paid * (wins + TRUST_FIGHTS * chances[outcome]);
    });
    const pick = values.indexOf(Math.max(...values));
    return results
      .filter((_, i) => !studied.includes(i % FOLDS))
      .map((result) => (result === null ? 0 : result === pick ? pays[pick] - 1 : -1));
  });
  return meanOf(gains);
}

export const meanOf = (numbers: number[]): number => sum(numbers) / numbers.length;

/** The standard error of that mean. */
export function errorOf(numbers: number[]): number {
  const mean = meanOf(numbers);
  return Math.sqrt(
    sum(numbers.map((each) => (each - mean) ** 2)) / (numbers.length - 1) / numbers.length,
  );
}
