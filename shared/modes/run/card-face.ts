import type { PieceCard } from '../../content/side.ts';
import type { CardKind, Rarity } from '../../engine/rules/card-kinds.ts';
import type { Card } from '../../engine/rules/content.ts';

export const TOP_LEVEL = 3;

/** A card as a page shows it, with nothing left to look up. */
export interface CardFace extends PieceCard {
  kind: CardKind;
  archetype: string;
  rarity: Rarity;
  cost: number;
  level: number;
  /** It carries a weapon, or is one. A ball holds one at most. */
  armed: boolean;
  links?: Card['links'];
  /** It has rules that another card could repeat. */
  fires: boolean;
  /** Of a ball, in pixels. */
  size?: number;
}
