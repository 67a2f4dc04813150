import { expect, test } from 'vitest';
import { keyOf, numberNamesakes } from '../../shared/name-list/namesakes.ts';
import { MAX_NAME_LENGTH, tidyName } from '../../shared/names.ts';

test.each([
  ['Sam', 'SAM', 'by case'],
  ['Вова', 'вова', 'by case, in Cyrillic'],
  ['Sam', 'Sa\u200dm\ufe0f', 'by joiners'],
  ['Red Fox', 'Red \u200d Fox \u200d', 'by spaces around a joiner'],
  ['Sam', 'S\u0430m', 'by a Cyrillic letter'],
  ['Pax', '\u0420\u0430\u0445', 'by being all Cyrillic'],
  ['Eve', 'E\u03bde', 'by a Greek letter'],
  ['Sam', '𝐒𝐚𝐦', 'by bold letters'],
  ['Sam', 'Ｓａｍ', 'by wide letters'],
  ['Sam', 'Sarn', 'by rn for m'],
  ['Bill', 'BiII', 'by I for l'],
  ['Bob', 'B0b', 'by 0 for o'],
])('%j and %j, which differ only %s, are one name', (first, second) => {
  expect(keyOf(second)).toBe(keyOf(first));
});

test.each([
  ['Sam', 'Sam 2'],
  ['Sam', 'Sami'],
  ['José', 'Jose'],
  ['田中', '田口'],
  ['Sam 🇧🇷', 'Sam 🇵🇹'],
])('%j and %j are two', (first, second) => expect(keyOf(second)).not.toBe(keyOf(first)));

test('namesakes are numbered, and nobody else loses their name to a number', () => {
  expect(numberNamesakes(['Sam', 'sam', 'Sam 2', 'S\u0430m', 'Agent 47', 'Agent 47'])).toEqual([
    'Sam',
    'sam 3',
    'Sam 2',
    'S\u0430m 4',
    'Agent 47',
    'Agent 47 (2)',
  ]);
});

test.each(['x'.repeat(MAX_NAME_LENGTH), '👩‍👩‍👧'.repeat(25)])(
  'a numbered %s is still a name',
  (name) => {
    const names = numberNamesakes(Array.from({ length: 100 }, () => name));
    expect(names.map(tidyName)).toEqual(names);
    expect(new Set(names).size).toBe(100);
  },
);
