import type { PastBet } from '../../../shared/betting/history.ts';
import { TOP_UP_COINS, type Wallet } from '../../../shared/betting/market.ts';
import { sum } from '../../../shared/betting/pool.ts';

export const netOf = ({ paid, stake }: PastBet): number => paid - stake;

/** A guest's coins before their oldest payout, after each one, and now. `bets` are newest first. */
export function balancesOf(bets: readonly PastBet[], { balance, bets: open }: Wallet): number[] {
  const payouts: PastBet[][] = [];
  for (const bet of bets.toReversed()) {
    const last = payouts.at(-1);
    if (last?.[0]?.match === bet.match && last[0].coins === bet.coins) last.push(bet);
    else payouts.push([bet]);
  }
  const after = payouts.map(([bet]) => bet?.coins ?? 0);
  const [first = 0] = after;
  // A top-up hides what there was before.
  const before = first === TOP_UP_COINS ? [] : [first - sum((payouts[0] ?? []).map(netOf))];
  const now = balance + sum(open.map(({ stake }) => stake));
  const known = [...before, ...after];
  return known.length > 1 && known.at(-1) === now ? known : [...known, now];
}
