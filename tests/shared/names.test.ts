import { expect, test } from 'vitest';
import { MAX_NAME_LENGTH, tidyName } from '../../shared/names.ts';

const SCOTLAND = '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}';

test.each([
  ['  Red \t Fox\n', 'Red Fox'],
  ['Zoe\u0308', 'Zoë'],
  ['\u202eabc\u200b', 'abc'],
  ['Sam\u2060', 'Sam'],
  ['S\u00adam \u034f', 'Sam'],
  ['Red\u2800\u2800Fox\u3164', 'Red Fox'],
])('%j is kept as %j', (typed, kept) => {
  expect(tidyName(typed)).toBe(kept);
});

test.each([
  '<b>=1+1</b>',
  'مرحبا',
  'علی\u200cرضا',
  `Isla ${SCOTLAND} ❤️`,
  'a_handle_of_25_characters',
  'Maria del Carmen Rodríguez López',
  '👩‍👩‍👧'.repeat(24),
  '🇧🇷'.repeat(MAX_NAME_LENGTH),
  'कि'.repeat(MAX_NAME_LENGTH),
])('%j is kept as it is', (typed) => {
  expect(tidyName(typed)).toBe(typed);
});

test.each([
  '',
  '   ',
  '\u3164',
  '\u2800',
  '\u2800\u200d\ufe0f',
  'a\0b',
  '\ud83d',
  'x'.repeat(MAX_NAME_LENGTH + 1),
  '🇧🇷'.repeat(MAX_NAME_LENGTH + 1),
  `x${'\u0301'.repeat(9)}`,
])('%j is no name', (typed) => {
  expect(tidyName(typed)).toBeUndefined();
});
