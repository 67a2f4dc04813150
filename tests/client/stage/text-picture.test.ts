import { expect, test } from 'vitest';
import { shortened } from '../../../client/stage/text-picture.ts';

test.each([
  ['Ann', 'Ann'],
  ['Bartholomew', 'Barthol…'],
  ['Bartholomew 12', 'Bart… 12'],
  ['𠮷𠮷𠮷𠮷𠮷𠮷', '𠮷𠮷𠮷…'],
])('%s is written on a short line as %s', (name, line) => {
  expect(shortened(name, ({ length }) => length <= 8)).toBe(line);
});
