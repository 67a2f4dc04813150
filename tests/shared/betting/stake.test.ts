import { expect, test } from 'vitest';
import { readStake } from '../../../shared/betting/stake.ts';
import { REFUSALS } from '../../../shared/room/refusals.ts';

const COINS = 2_000_001;

test.each(
  [
    ['1000', ' 1000 ', '01000', '1000 coins', '1k', '1 K', '0.001m'],
    ['1,000', '1.000', '1 000', '1\u202f000', "1'000", '1’000'],
    ['１０００', '١٠٠٠', '١٬٠٠٠', '۱۰۰۰', '१०००', '๑๐๐๐'],
    ['1000\u034f', '1000 \u034f', '1000 \u{e0000}', '\u200e1000'],
  ].flat(),
)('%j is a thousand coins', (typed) => expect(readStake(typed, COINS)).toEqual({ stake: 1000 }));

test.each([
  ['all', COINS],
  ['All In', COINS],
  ['100%', COINS],
  ['half', 1_000_000],
  ['50%', 1_000_000],
  ['٥٠٪', 1_000_000],
  ['12,5 %', 250_000],
  ['١٠٠', 100],
  ['٩٨٧', 987],
  ['1.5k', 1500],
  ['1,5k', 1500],
  ['.5k', 500],
  ['2.01k', 2010],
  ['2m', 2_000_000],
  ['1.000.000', 1_000_000],
  ['1,00,000', 100_000],
])('%j is %i coins', (typed, stake) => expect(readStake(typed, COINS)).toEqual({ stake }));

test.each([
  ['', 'not-positive'],
  ['0', 'not-positive'],
  ['-5', 'not-positive'],
  ['0.01%', 'not-positive'],
  ['1.5', 'fractional'],
  ['1,5', 'fractional'],
  ['0,100', 'fractional'],
  ['0.1234k', 'fractional'],
  ['1001', 'oversized'],
  ['2k', 'oversized'],
  ['100.01%', 'oversized'],
  ['9'.repeat(20), 'oversized'],
] as const)('%j is refused as %s', (typed, reason) => {
  expect(readStake(typed, 1000)).toEqual({ problem: REFUSALS[reason] });
});

test.each(['lots', '1e2', 'k', '%', '1,000.000', '10 20', 'constructor', '1'.repeat(101)])(
  '%j is answered with examples',
  (typed) => expect(readStake(typed, COINS).problem).toMatch(/^Type a stake such as 100/),
);

test.each(['1.500k', '1,500k'])('%j is refused with both of its meanings', (typed) => {
  expect(readStake(typed, COINS).problem).toBe(
    'That could mean 1,500 or 1,500,000. Type it in full.',
  );
});

test('all of nothing is no stake', () => {
  expect(readStake('all', 0)).toEqual({ problem: REFUSALS['not-positive'] });
});
