// How the commands read their options.
import { InvalidArgumentError, Option } from 'commander';
import type { MatchOptions } from '../../shared/modes/spec.ts';
import type { SETTINGS } from '../config.ts';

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

/** Gathers each `name=value`. A bare name is true; the mode itself judges the value. */
export function modeOption(text: string, earlier: MatchOptions = {}): MatchOptions {
  const [, name, value = 'true'] =
    /^\s*(\w+)\s*(?:=\s*(\S.*?)\s*)?$/.exec(text.toLowerCase()) ?? [];
  if (name === undefined) throw new InvalidArgumentError('Write it as name=value.');
  if (value === 'true' || value === 'false') return { ...earlier, [name]: value === 'true' };
  return { ...earlier, [name]: Number.isNaN(Number(value)) ? value : Number(value) };
}

/** The flag for a setting. Its variable and its default are applied by `readSetting`. */
export function settingOption(setting: (typeof SETTINGS)[keyof typeof SETTINGS]): Option {
  const { flag, about, variable, fallback = 'unset' } = setting;
  return new Option(flag, `${about} (${variable}, default ${fallback})`);
}
