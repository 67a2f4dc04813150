import { expect, test } from 'vitest';
import { nameFor, tidyName } from '../../../server/guests/names.ts';

test.each([
  ['  Red \t Fox\n', 'Red Fox'],
  ['Zoe\u0308', 'Zoë'],
  ['\u202eabc\u200b', 'abc'],
  ['<b>=1+1</b>', '<b>=1+1</b>'],
  ['مرحبا', 'مرحبا'],
  ['👩‍👩‍👧'.repeat(24), '👩‍👩‍👧'.repeat(24)],
])('%j is kept as %j', (typed, kept) => {
  expect(tidyName(typed)).toBe(kept);
});

test.each(['', '   ', '\u3164', 'a\0b', '\ud83d', 'x'.repeat(25), `x${'\u0301'.repeat(9)}`])(
  '%j is no name',
  (typed) => {
    expect(tidyName(typed)).toBeUndefined();
  },
);

test('a generated name is one that a guest could have chosen', () => {
  const names = Array.from({ length: 200 }, (_, i) => nameFor(`guest ${i}`));
  expect(names.map(tidyName)).toEqual(names);
  expect(new Set(names).size).toBeGreaterThan(195);
});
