import type { Rarity } from '../../engine/rules/card-kinds.ts';
import type { Total } from '../../engine/score.ts';
import type { Terms } from './terms.ts';

export const PAY = {
  base: 10,
  secondsPerGold: 2,
  heldPerGold: 5,
  mostInterest: 5,
  perDoubling: 2,
  mostDoublings: 5,
};

export const CARD_PRICES: Record<Rarity, number> = { common: 4, uncommon: 6, rare: 10 };
export const upgradePrice = (level: number): number => 2 + 4 * level;
export const rerollPrice = (rerollsThisShop: number): number => 2 + rerollsThisShop;
export const removalPrice = (removalsThisRun: number): number => 2 + removalsThisRun;

export const goldForTime = (secondsLeft: number): number =>
  Math.floor(Math.max(0, secondsLeft) / PAY.secondsPerGold);

/** How many times over a score has doubled its target, as far as that is paid for. */
function doublingsOf(score: number, target: number): number {
  let doublings = 0;
  for (let mark = 2 * target; score >= mark && doublings < PAY.mostDoublings; mark *= 2)
    doublings++;
  return doublings;
}

/** The next score that pays more, if any does. */
export function nextDoubling(score: number, target: number): number | undefined {
  const doublings = doublingsOf(score, target);
  return doublings < PAY.mostDoublings ? target * (2 << doublings) : undefined;
}

export const goldForOverkill = (score: number, target: number): number =>
  PAY.perDoubling * doublingsOf(score, target);

export interface PayLine {
  label: string;
  gold: number;
}

/** What a cleared round pays. */
export function payFor(
  terms: Pick<Terms, 'seconds' | 'target' | 'twist' | 'bounty' | 'overkill' | 'noInterest'>,
  seconds: number,
  held: number,
  { score, gold: fromCards }: Total,
): PayLine[] {
  const left = terms.seconds - seconds;
  const interest = Math.min(PAY.mostInterest, Math.floor(held / PAY.heldPerGold));
  const extras = [
    {
      label: `${1 << doublingsOf(score, terms.target)}× the target`,
      gold: terms.overkill ? goldForOverkill(score, terms.target) : 0,
    },
    { label: terms.twist?.name ?? '', gold: terms.bounty },
    { label: 'From cards', gold: fromCards },
  ];
  return [
    { label: 'Round cleared', gold: PAY.base },
    { label: `${Math.floor(left)} s to spare`, gold: goldForTime(left) },
    ...(terms.noInterest ? [] : [{ label: `Interest on ${held}`, gold: interest }]),
    ...extras.filter(({ gold }) => gold > 0),
  ];
}
