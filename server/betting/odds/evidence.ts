// Weighs what the model says of a match against fights that were played of it. Both count in fights.
import { sum } from '../../../shared/betting/pool.ts';
import { aboutMode } from '../../../shared/modes/about.ts';
import { type Contest, likeSidesOf } from './contest.ts';
import { chancesBy, type Model } from './model.ts';
import { zeros } from './vectors.ts';

/** The largest field whose chances are shown to hold. The model knows little of larger ones, whose fights are slow. */
const MOST_PRICED_SIDES = 20;

/** Two sides in a pack's arena need few fights, so those are played, and the arena is not learned. */
export const isModelled = ({ mode, arena, sides }: Contest): boolean =>
  'modelWorth' in aboutMode(mode) &&
  sides.length <= MOST_PRICED_SIDES &&
  !(arena && sides.length === 2);

const FIGHTS_A_SIDE = 50;
/** With more, some side is a long shot, whose chance takes many fights to pin down. */
const MOST_QUICK_SIDES = 4;
/** The model knows less of each side in a larger field: past so many, a side adds only a share. */
const LARGE_FIELD = { past: 8, share: 0.25 };

const unknownsIn = (contest: Contest): number => likeSidesOf(contest).length - 1;

export const canBePriced = (contest: Contest): boolean =>
  contest.sides.length <= MOST_PRICED_SIDES || unknownsIn(contest) === 0;

function modelledUnknownsIn(contest: Contest): number {
  const unknowns = unknownsIn(contest);
  const past = Math.max(0, unknowns + 1 - LARGE_FIELD.past);
  return unknowns - past * (1 - LARGE_FIELD.share);
}

/** The model's word, as wins for each side. They are all 0 where it has none. */
export function winsByModel(model: Model, contest: Contest): number[] {
  const each = aboutMode(contest.mode).modelWorth?.(contest.options);
  const chances = isModelled(contest) ? chancesBy(model, contest) : undefined;
  const worth = (each ?? 0) * modelledUnknownsIn(contest);
  return chances?.map((chance) => chance * worth) ?? zeros(contest.sides.length);
}

/** How many real fights are wanted, besides those that the model is worth. */
export interface Need {
  /** With fewer, the house names no chance. */
  least: number;
  /** Past this it plays no more. */
  ample: number;
  /** The model knows it, but it has many sides, so real fights take long and add much. */
  slow: boolean;
}

export function fightsNeeded(contest: Contest, modelled: readonly number[]): Need {
  const unknowns = unknownsIn(contest);
  if (unknowns === 0) return { least: 0, ample: 0, slow: false };
  // Shares of a whole number of fights may sum to a hair less.
  const worth = Math.round(sum(modelled));
  const least = Math.max(80, FIGHTS_A_SIDE * (worth > 0 ? modelledUnknownsIn(contest) : unknowns));
  const ample = Math.max(least, unknowns === 1 ? 800 : 1200);
  const slow = worth > 0 && contest.sides.length > MOST_QUICK_SIDES;
  return { least: least - worth, ample: ample - worth, slow };
}

/**
 * Outcomes in one group share their counts. Each group is given one more, so that no chance is 0
 * and a long shot is not priced on its luck alone.
 */
export function chancesIn(counts: readonly number[], groups = counts.map((_, i) => [i])): number[] {
  const total = sum(counts) + groups.length;
  const chances = zeros(counts.length);
  for (const group of groups) {
    const share = (1 + sum(group.map((outcome) => counts[outcome] ?? 0))) / total;
    for (const outcome of group) chances[outcome] = share / group.length;
  }
  return chances;
}
