// Which cards on a table act on which. A page needs it too, to show that before a card is placed.
import type { CardKind } from '../../engine/rules/card-kinds.ts';
import type { Card } from '../../engine/rules/content.ts';
import { length } from '../../math/trig.ts';
import { type SpotName, SPOTS } from './spots.ts';

/** The next spot across, up or down is this near, and so is the stretch of wall beside a spot. */
const NEIGHBOURS_WITHIN_PX = 72;

export interface Linker {
  kind: CardKind;
  at: SpotName;
  links?: Card['links'];
  /** It has rules that could run again, or will copy some. */
  fires: boolean;
}

const areNear = (a: SpotName, b: SpotName): boolean =>
  length(SPOTS[a].x - SPOTS[b].x, SPOTS[a].y - SPOTS[b].y) <= NEIGHBOURS_WITHIN_PX;

/** Places on the table, which is in the order of play. */
export function neighboursOf(table: readonly Pick<Linker, 'at'>[], index: number): number[] {
  const own = table[index];
  return table.flatMap(({ at }, i) => (own && i !== index && areNear(own.at, at) ? i : []));
}

/** The places of the cards that the one at `index` acts on. */
export function linkedBy(table: readonly Linker[], index: number): number[] {
  const { links, kind } = table[index] ?? {};
  if (!links) return [];
  const only = links.copies ? kind : links.only;
  const suits = (other: number) => !only || table[other]?.kind === only;
  const reached =
    links.to === 'neighbours'
      ? neighboursOf(table, index).filter(suits)
      : [...Array(index).keys()].filter(suits).slice(-1);
  return reached.filter((other) => links.repeats === undefined || table[other]?.fires);
}

export const fires = ({ rules, aura, links }: Card): boolean =>
  Boolean(rules ?? aura?.rules ?? links?.copies);
