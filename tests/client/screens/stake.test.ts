import { expect, test } from 'vitest';
import { readStake } from '../../../client/screens/room/stake.ts';
import { REFUSALS } from '../../../shared/refusals.ts';

test.each(['1000', ' 1000 ', '1,000', '1 000', '1\u202f000', "1'000", '１０００', '01000'])(
  '%j is a thousand coins',
  (typed) => expect(readStake(typed, 1000)).toEqual({ stake: 1000 }),
);

test.each([
  ['', 'not-positive'],
  ['0', 'not-positive'],
  ['-5', 'not-positive'],
  ['1.5', 'fractional'],
  ['1,5', 'fractional'],
  ['1.000', 'fractional'],
  ['0,100', 'fractional'],
  ['1e2', 'fractional'],
  ['lots', 'fractional'],
  ['1001', 'oversized'],
  ['9'.repeat(20), 'oversized'],
])('%j is refused as %s', (typed, reason) => {
  expect(readStake(typed, 1000)).toEqual({ problem: REFUSALS[reason] });
});
