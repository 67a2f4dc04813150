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

/** A winning stake's share of all the pools, rounded down. The house keeps the odd coins. */
export function shareOf(pools: readonly number[], { outcome, stake }: Stake): number {
  const backing = Math.max(pools[outcome] ?? 0, stake, 1);
  return Number((BigInt(stake) * BigInt(sum(pools))) / BigInt(backing));
}

/** The pools once one guest's bet has changed. Either bet may be none. */
export function restake(pools: readonly number[], from?: Stake, to?: Stake): number[] {
  const on = (outcome: number, bet?: Stake): number => (bet?.outcome === outcome ? bet.stake : 0);
  return pools.map((pool, outcome) => pool - on(outcome, from) + on(outcome, to));
}

/** What a win would pay if betting closed now. `replacing` is a bet that the pools already hold. */
export function quote(pools: readonly number[], bet: Stake, replacing?: Stake): number {
  return shareOf(restake(pools, replacing, bet), bet);
}
