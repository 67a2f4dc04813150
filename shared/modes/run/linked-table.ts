import { MOST_REPEATS } from '../../engine/rules/card-kinds.ts';
import type { Card } from '../../engine/rules/content.ts';
import type { CardInPlay } from '../../engine/scoring.ts';
import { clamp } from '../../math/easing.ts';
import { estimate } from './estimate.ts';
import { linkedBy, neighboursOf } from './links.ts';
import type { SpotName } from './spots.ts';

/** However many cards raise it. */
const HIGHEST_LEVEL = 12;

export interface Laid {
  card: Card;
  level: number;
  at: SpotName;
  growth?: number;
}

/** A card as it plays among the others, with any levels and rules that they give it. */
export type Linked<T extends Laid = Laid> = T & Omit<CardInPlay, 'fired'>;

const copying = (own: Card, { rules = [], stats, grants, aura, radius }: Card): Card => ({
  ...own,
  rules: [...(own.rules ?? []), ...rules],
  stats: { ...stats, ...own.stats },
  grants: { ...grants, ...own.grants },
  aura: own.aura ?? aura,
  radius: own.radius ?? radius,
});

/** What each card does to others goes by its own printed level, so no two can raise each other for ever. */
export function linkUp<T extends Laid>(table: readonly T[]): Linked<T>[] {
  const families = Map.groupBy(table, ({ card }) => card.archetype);
  const largestFamily = Math.max(0, ...[...families.values()].map(({ length }) => length));
  const linked = table.map((laid, index): Linked<T> => {
    const neighbours = neighboursOf(table, index).length;
    return {
      ...laid,
      growth: laid.growth ?? 0,
      neighbours,
      before: index,
      largestFamily,
      repeats: [],
    };
  });
  if (!table.some(({ card }) => card.links)) return linked;

  const linkers = table.map(({ card: { kind, links }, at }) => ({ kind, links, at }));
  const targetsOf = (index: number) => linkedBy(linkers, index).flatMap((i) => linked[i] ?? []);
  table.forEach(({ card: { links }, level }, by) => {
    const share = clamp(estimate(links?.repeats ?? 0, { level }, 0), 0, MOST_REPEATS);
    const levels = Math.max(0, Math.floor(estimate(links?.levels ?? 0, { level }, 0)));
    for (const target of targetsOf(by)) {
      target.level = Math.min(HIGHEST_LEVEL, target.level + levels);
      if (share > 0) target.repeats.push({ by, share, owed: 0 });
    }
  });
  linked.forEach((copy, index) => {
    for (const original of copy.card.links?.copies ? targetsOf(index) : []) {
      copy.card = copying(copy.card, original.card);
      copy.level = Math.min(HIGHEST_LEVEL, original.level + copy.level - 1);
    }
  });
  return linked;
}
