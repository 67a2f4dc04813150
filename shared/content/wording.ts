// Zod's findings, in words for someone who is editing YAML.
import { z } from 'zod';
import { unknownWord } from '../engine/rules/suggest.ts';

export type Path = PropertyKey[];

export interface Problem {
  path: Path;
  message: string;
}

const KINDS: Record<string, string> = {
  array: 'a list, each entry starting with "-"',
  object: 'a group of "name: value" fields',
  record: 'a group of "name: value" fields',
  string: 'text, in quotes if it looks like a number',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
};

const UNITS: Record<string, string> = { string: 'characters', array: 'entries' };

function outOfBounds(
  issue: z.core.$ZodRawIssue<z.core.$ZodIssueTooSmall | z.core.$ZodIssueTooBig>,
) {
  const unit = UNITS[issue.origin];
  if (issue.code === 'too_big') return `may be ${issue.maximum}${unit ? ` ${unit}` : ''} at most`;
  if (unit) return 'is empty';
  return `needs to be ${issue.inclusive ? 'at least' : 'above'} ${issue.minimum}`;
}

function isQuotedNumber(issue: z.core.$ZodRawIssue): boolean {
  if (typeof issue.input !== 'string' || !/^-?\d+(\.\d+)?$/.test(issue.input)) return false;
  if (issue.code === 'invalid_value') return issue.values.includes(Number(issue.input));
  return issue.code === 'invalid_type' && issue.expected === 'number';
}

export const WORDING: z.core.ParseContext<z.core.$ZodIssue> = {
  error(issue) {
    if (issue.input === undefined) return 'is missing';
    if (issue.input === null) return 'has no value';
    if (isQuotedNumber(issue)) return 'must be a number, without quotes';
    if (issue.code === 'invalid_type') return `must be ${KINDS[issue.expected] ?? issue.expected}`;
    if (issue.code === 'too_small' || issue.code === 'too_big') return outOfBounds(issue);
    if (issue.code === 'invalid_value') {
      const valid = issue.values.map(String);
      return typeof issue.input === 'string' && typeof issue.values[0] === 'string'
        ? unknownWord('word', issue.input, valid)
        : `must be ${valid.length > 1 ? 'one of ' : ''}${valid.join(', ')}`;
    }
    if (issue.code === 'unrecognized_keys' && issue.inst instanceof z.ZodObject) {
      const fields = Object.keys(issue.inst.shape);
      // One line for each key, which `explain` parts again.
      return issue.keys.map((key) => unknownWord('field', key, fields)).join('\n');
    }
    return undefined;
  },
};

export function explain(issues: readonly z.core.$ZodIssue[], within: Path): Problem[] {
  return issues.flatMap((issue) => {
    const path = [...within, ...issue.path];
    if (issue.code === 'invalid_key') return explain(issue.issues, path);
    if (issue.code === 'unrecognized_keys') {
      const messages = issue.message.split('\n');
      return issue.keys.map((key, i) => ({ path: [...path, key], message: messages[i] ?? '' }));
    }
    if (issue.code !== 'invalid_union' || issue.errors.length === 0)
      return [{ path, message: issue.message }];
    // The form that the writer meant is the one that fails for more than being the wrong kind.
    const isWrongKind = ([first]: z.core.$ZodIssue[]) =>
      first?.path.length === 0 && first.message.startsWith('must be');
    return explain(issue.errors.find((form) => !isWrongKind(form)) ?? issue.errors[0] ?? [], path);
  });
}
