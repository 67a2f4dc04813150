import { lookUp } from '../../../engine/rules/catalog.ts';
import type { Content } from '../../../engine/rules/content.ts';
import type { CardFace } from '../card-face.ts';
import type { Laid } from '../linked-table.ts';
import { spotsFor } from '../spots.ts';
import type { Outlook } from './outlook.ts';

export type Held = CardFace & { key: number; growth?: number };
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

/** Again and again, adds whichever card adds most to the score for its mana. The first `laid` are on the table already. */
export function planTable(
  outlook: Outlook,
  cards: readonly (Held & Pick<Laid, 'card'>)[],
  mana: number,
  table: Planned[] = [],
  laid = table.length,
): Plan {
  const worth = outlook.worth(table);
  let best: { planned: Planned; table: Planned[]; gain: number } | undefined;
  for (const card of cards.filter(({ cost }) => cost <= mana)) {
    const open = spotsFor(card, table);
    const soonest = outlook.triesEachTurn(card.card) ? laid : table.length;
    for (let turn = table.length; turn >= soonest; turn--) {
      const openThen = spotsFor(card, table.slice(0, turn)).filter((at) => open.includes(at));
      for (const at of outlook.spotsToTry(card.card, openThen, table)) {
        const planned = { ...card, at };
        const next = table.toSpliced(turn, 0, planned);
        const gain = (outlook.worth(next) - worth) / (card.cost + HANDLING_MANA);
        if (gain > (best?.gain ?? 0)) best = { planned, table: next, gain };
      }
    }
  }
  if (!best) return { table, worth };
  const { planned } = best;
  const rest = cards.filter(({ key }) => key !== planned.key);
  return planTable(outlook, rest, mana - planned.cost, best.table, laid);
}
