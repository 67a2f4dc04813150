import { sum } from '../../betting/pool.ts';
import { MOST_REPEATS } from '../../engine/rules/card-kinds.ts';
import type { Card } from '../../engine/rules/content.ts';
import type { CardInPlay } from '../../engine/scoring.ts';
import { estimate } from './estimate.ts';
import { linkedBy, neighboursOf, fires } from './links.ts';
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
export type Linked<T extends Laid = Laid> = T & Omit<CardInPlay, 'runs' | 'repeated' | 'oddChips'>;

const copying = (
  own: Card,
  { rules = [], stats, grants, aura, radius, weapon, links }: Card,
): Card => ({
  ...own,
  links: links?.copies ? undefined : links,
  weapon: own.weapon ?? weapon,
  rules: [...(own.rules ?? []), ...rules],
  stats: { ...stats, ...own.stats },
  grants: { ...grants, ...own.grants },
  aura: own.aura ?? aura,
  radius: own.radius ?? radius,
});

/** Copies are made first, then levels are raised, and then repeats are counted at those levels. */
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

  const linkers = table.map(({ card, at }) => ({
    kind: card.kind,
    links: card.links,
    fires: fires(card),
    at,
  }));
  const targets = table.map((_, index) => linkedBy(linkers, index));
  linked.forEach((copy, index) => {
    const [from = -1] = copy.card.links?.copies ? (targets[index] ?? []) : [];
    const original = linked[from];
    if (!original) return;
    copy.card = copying(copy.card, original.card);
    copy.level += original.level - 1;
    // The copy of a card that acts on the one before it acts on that same one.
    const { kind, links } = copy.card;
    const own = linkers.with(index, { kind, links, fires: true, at: copy.at });
    targets[index] = links?.to === 'previous' ? (targets[from] ?? []) : linkedBy(own, index);
  });

  const amountOf = (what: 'levels' | 'repeats', index: number, levels: number[]) =>
    Math.max(0, estimate(linked[index]?.card.links?.[what] ?? 0, { level: levels[index] ?? 1 }, 0));
  const printed = linked.map(({ level }) => level);
  const raisedBy = (levels: number[]) =>
    printed.map((level, index) => {
      const gains = targets.map((those, by) =>
        those.includes(index) ? Math.floor(amountOf('levels', by, levels)) : 0,
      );
      return Math.min(HIGHEST_LEVEL, level + sum(gains));
    });
  // Twice, so that a card which raises others can itself be raised, but not for ever.
  const levels = raisedBy(raisedBy(printed));
  linked.forEach((laid, index) => {
    laid.level = levels[index] ?? laid.level;
    const share = Math.min(MOST_REPEATS, amountOf('repeats', index, levels));
    for (const target of share > 0 ? (targets[index] ?? []) : [])
      linked[target]?.repeats.push({ by: index, share });
  });
  return linked;
}
