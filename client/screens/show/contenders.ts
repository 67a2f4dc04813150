import type { Side } from '../../../shared/content/side.ts';
import { isOwn } from '../../show/own-badge.ts';

export interface Contender {
  side: Side;
  /** The side's place in the lineup, which is also its outcome. */
  index: number;
  chance: number;
}

export const contenders = (lineup: readonly Side[], chances: readonly number[]): Contender[] =>
  lineup.map((side, index) => ({ side, index, chance: chances[index] ?? 0 }));

export const holdsOwn = ({ fighters }: Side): boolean => fighters.some(({ look }) => isOwn(look));

export const ownFirst = (a: Contender, b: Contender): number =>
  Number(holdsOwn(b.side)) - Number(holdsOwn(a.side));

export const favouriteFirst = (a: Contender, b: Contender): number => b.chance - a.chance;
