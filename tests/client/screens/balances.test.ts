import { expect, test } from 'vitest';
import { balancesOf } from '../../../client/screens/crowd/balances.ts';

/** Each is a match, a stake, what it paid and the coins afterwards, oldest first. */
const history = (...rows) =>
  rows.map(([match, stake, paid, coins]) => ({ match, stake, paid, coins })).toReversed();
const wallet = (balance, ...stakes) => ({ balance, bets: stakes.map((stake) => ({ stake })) });

test.each([
  [
    'two markets of a match',
    history(['a', 100, 250, 1100], ['a', 50, 0, 1100]),
    wallet(1000, 100),
    [1000, 1100],
  ],
  ['a top-up', history(['a', 1000, 0, 100]), wallet(100), [100, 100]],
  ['a new season', history(['a', 1000, 5000, 5000]), wallet(1000), [1000, 5000, 1000]],
  [
    'a champion, who is paid after the final',
    history(['first', 100, 0, 900], ['final', 100, 0, 800], ['first', 100, 400, 1100]),
    wallet(1100),
    [1000, 900, 800, 1100],
  ],
])('the plot of coins is true of %s', (_, bets, now, balances) => {
  expect(balancesOf(bets, now)).toEqual(balances);
});
