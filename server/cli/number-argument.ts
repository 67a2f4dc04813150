import { InvalidArgumentError } from 'commander';

/** Parses an option's value as a number above 0. */
export const positiveNumber =
  ({ whole = false, most = Number.MAX_SAFE_INTEGER } = {}) =>
  (text: string): number => {
    const value = Number(text);
    if (!(value > 0) || (whole && !Number.isInteger(value))) {
      throw new InvalidArgumentError(`Give a ${whole ? 'whole ' : ''}number above 0.`);
    }
    if (value > most) throw new InvalidArgumentError(`Give ${most} at most.`);
    return value;
  };
