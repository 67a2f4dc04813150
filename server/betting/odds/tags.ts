import { sum } from '../../../shared/betting/pool.ts';
import { aboutMode } from '../../../shared/modes/about.ts';
import type { Contest } from './contest.ts';

/** Facts about a side's place in a match, apart from the weapons, each with a weight. */
export type Tags = [tag: string, weight: number][];

/** Sizes are counted in doublings from a field of this many. */
const USUAL_FIELD = 8;

function kindOf({ mode, options, sides }: Contest, side: number): string {
  if (options.boss) return side === 0 ? 'boss' : 'mob';
  return mode === 'teams' ? `${sides.length} teams` : mode;
}

/** A curve through all sizes, and a correction at every half doubling. */
function sizeTags(kind: string, fighters: number): Tags {
  const size = Math.log2(fighters / USUAL_FIELD);
  const step = Math.floor(2 * size);
  const past = 2 * size - step;
  const tags: Tags = [
    [`${kind}: size`, size],
    [`${kind}: size squared`, size ** 2 / 3],
    [`${kind}: step ${step}`, (1 - past) / 2],
    [`${kind}: step ${step + 1}`, past / 2],
  ];
  return tags.filter(([, weight]) => weight !== 0);
}

/** Every option that does not deal the sides is taken to describe the arena. */
function arenaTags({ options, arena: key }: Contest, kind: string, fighters: number): Tags {
  const { teams: _, boss: __, ...rest } = options;
  const described = Object.entries({ ...rest, ...(key && { arena: key }) }).map(
    ([name, value]) => `${name}=${value}`,
  );
  if (described.length === 0) return [];
  const arena = described.toSorted().join(' ');
  return [
    [arena, 1],
    [`${arena}, ${kind}`, 1],
    [`${arena}, ${kind}: size`, Math.log2(fighters / USUAL_FIELD) / 2],
    [`${arena}, ${kind}: up to ${2 ** Math.ceil(Math.log2(fighters))}`, 0.5],
  ];
}

/** `place` is 0 for the contest to win, 1 for that to come second among the rest, and so on. */
export function tagsOf(contest: Contest, side: number, place: number): Tags {
  const { mode, options, sides } = contest;
  const sizes = sides.map(({ length }) => length);
  const kind = kindOf(contest, side);
  const tags: Tags = [['any', 1], [mode, 1], ...arenaTags(contest, kind, sum(sizes))];
  if (kind !== mode) tags.push([kind, 1]);
  if (!aboutMode(mode).headToHead) tags.push(...sizeTags(kind, sum(sizes)));

  const odds = Math.max(...sizes) / (sizes[side] ?? 1);
  if (odds > 1 && !options.boss) tags.push(['outnumbered', Math.log(odds)]);
  if (place > 0) {
    tags.push(
      [`${mode}: place`, Math.log(1 + place)],
      [`${mode}: depth`, (2 * place) / sides.length],
    );
  }
  return tags;
}
