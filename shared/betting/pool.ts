import type { Bet } from './market.ts';

/** The house stakes this many starting wallets, so that a lone bettor gets close to fair odds. */
export const HOUSE_WALLETS = 20;
const CHANCE_PARTS = 1_000_000;

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

/** Splits whole coins by whole weights, exactly: largest remainders first, then the earlier. */
export function apportion(coins: number, weights: readonly number[]): number[] {
  const whole = BigInt(sum(weights));
  const shares = weights.map((weight) => {
    const product = BigInt(coins) * BigInt(weight);
    return { coins: Number(product / whole), remainder: Number(product % whole) };
  });
  const spare = coins - sum(shares.map((share) => share.coins));
  const luckiest = shares.toSorted((a, b) => b.remainder - a.remainder).slice(0, spare);
  for (const share of luckiest) share.coins++;
  return shares.map((share) => share.coins);
}

/** Spreads the house's coins by the chances, with at least one on each outcome. */
export function houseStakes(coins: number, chances: readonly number[]): number[] {
  const weights = chances.map((chance) => Math.round(chance * CHANCE_PARTS));
  return apportion(coins - chances.length, weights).map((stake) => stake + 1);
}

export type Stake = Pick<Bet, 'outcome' | 'stake'>;

/** What each stake gets back. With no outcome, or nobody on it, that is the stake itself. */
export function divide(stakes: readonly Stake[], outcome: number | null): number[] {
  const staked = stakes.map(({ stake }) => stake);
  const winning = stakes.map((each) => (each.outcome === outcome ? each.stake : 0));
  return sum(winning) === 0 ? staked : apportion(sum(staked), winning);
}

/** The pools once one guest's bet has changed. Either bet may be none. */
export function restake(pools: readonly number[], from?: Stake, to?: Stake): number[] {
  const on = (outcome: number, bet?: Stake): number => (bet?.outcome === outcome ? bet.stake : 0);
  return pools.map((pool, outcome) => pool - on(outcome, from) + on(outcome, to));
}

/** What a win would pay if betting closed now. `replacing` is a bet that the pools already hold. */
export function quote(pools: readonly number[], bet: Stake, replacing?: Stake): number {
  const after = restake(pools, replacing, bet);
  return Math.floor((bet.stake * sum(after)) / Math.max(after[bet.outcome] ?? 0, bet.stake, 1));
}
