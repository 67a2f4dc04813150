import type { Rarity } from '../../engine/rules/card-kinds.ts';
import type { Terms } from './terms.ts';

const PAY = { base: 10, secondsPerGold: 2, heldPerGold: 5, mostInterest: 5 };

export const CARD_PRICES: Record<Rarity, number> = { common: 4, uncommon: 6, rare: 10 };
export const upgradePrice = (level: number): number => 2 + 4 * level;
export const rerollPrice = (rerollsThisShop: number): number => 2 + rerollsThisShop;
export const removalPrice = (removalsThisRun: number): number => 2 + removalsThisRun;

export const goldForTime = (secondsLeft: number): number =>
  Math.floor(Math.max(0, secondsLeft) / PAY.secondsPerGold);

export interface PayLine {
  label: string;
  gold: number;
}

/** What a cleared round pays. */
export function payFor(
  terms: Pick<Terms, 'seconds' | 'twist' | 'bounty'>,
  seconds: number,
  held: number,
  fromCards: number,
): PayLine[] {
  const left = terms.seconds - seconds;
  const interest = Math.min(PAY.mostInterest, Math.floor(held / PAY.heldPerGold));
  const extras = [
    { label: terms.twist?.name ?? '', gold: terms.bounty },
    { label: 'From cards', gold: fromCards },
  ];
  return [
    { label: 'Round cleared', gold: PAY.base },
    { label: `${Math.floor(left)} s to spare`, gold: goldForTime(left) },
    { label: `Interest on ${held}`, gold: interest },
    ...extras.filter(({ gold }) => gold > 0),
  ];
}
