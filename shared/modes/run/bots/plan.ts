import { lookUp } from '../../../engine/rules/catalog.ts';
import type { Content } from '../../../engine/rules/content.ts';
import type { CardFace } from '../card-face.ts';
import { spotsFor } from '../spots.ts';
import { appraise, type Laid } from './appraise.ts';

export type Held = CardFace & { key: number };
export type Planned = Held & Laid;

export interface Plan {
  /** Those that were there already, then the new ones in the order to place them. */
  table: Planned[];
  worth: number;
}

/** Lets a free card be compared with the others. */
const HANDLING_MANA = 0.4;

export const withRules = <T extends Held>(held: T, content: Content) => ({
  ...held,
  card: lookUp(content, 'cards', held.id),
});

/** Again and again, places whichever card adds most to the score for its mana. */
export function planTable(
  cards: readonly (Held & Pick<Laid, 'card'>)[],
  mana: number,
  table: Planned[] = [],
): Plan {
  const worth = appraise(table);
  let best: { planned: Planned; gain: number } | undefined;
  for (const card of cards) {
    if (card.cost > mana) continue;
    const spots = spotsFor(card, table);
    for (const at of card.kind === 'item' ? spots : spots.slice(0, 1)) {
      const planned = { ...card, at };
      const gain = (appraise([...table, planned]) - worth) / (card.cost + HANDLING_MANA);
      if (gain > (best?.gain ?? 0)) best = { planned, gain };
    }
  }
  if (!best) return { table, worth };
  const { planned } = best;
  const rest = cards.filter(({ key }) => key !== planned.key);
  return planTable(rest, mana - planned.cost, [...table, planned]);
}
