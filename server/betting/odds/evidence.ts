// Weighs what the model says of a match against fights that were played of it. Both count in fights.
import { sum } from '../../../shared/betting/pool.ts';
import { aboutMode } from '../../../shared/modes/about.ts';
import { type Contest, likeSidesOf } from './contest.ts';
import { chancesBy, type Model } from './model.ts';
import { zeros } from './vectors.ts';

/** Two sides in a pack's arena need few fights, so those are played, and the arena is not learned. */
export const isModelled = ({ mode, arena, sides }: Contest): boolean =>
  'modelWorth' in aboutMode(mode) && !(arena && sides.length === 2);

/** The model's word, as wins for each side. They are all 0 where it has none. */
export function winsByModel(model: Model, contest: Contest): number[] {
  const each = aboutMode(contest.mode).modelWorth?.(contest.options);
  const chances = isModelled(contest) ? chancesBy(model, contest) : undefined;
  const worth = (each ?? 0) * (likeSidesOf(contest).length - 1);
  return chances?.map((chance) => chance * worth) ?? zeros(contest.sides.length);
}

/** With fewer than `least`, the house names no chance. Past `ample`, it plays no more. */
export function fightsNeeded(contest: Contest): { least: number; ample: number } {
  const unknowns = likeSidesOf(contest).length - 1;
  if (unknowns === 0) return { least: 0, ample: 0 };
  const least = Math.max(80, 50 * unknowns);
  return { least, ample: Math.max(least, unknowns === 1 ? 800 : 1200) };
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
