import { InvalidArgumentError } from 'commander';
import type { MatchOptions } from '../../shared/modes/spec.ts';

/** Gathers each `name=value`. A bare name is true; the mode itself judges the value. */
export function modeOption(text: string, earlier: MatchOptions = {}): MatchOptions {
  const [, name, value = 'true'] =
    /^\s*(\w+)\s*(?:=\s*(\S.*?)\s*)?$/.exec(text.toLowerCase()) ?? [];
  if (name === undefined) throw new InvalidArgumentError('Write it as name=value.');
  if (value === 'true' || value === 'false') return { ...earlier, [name]: value === 'true' };
  return { ...earlier, [name]: Number.isNaN(Number(value)) ? value : Number(value) };
}
