import type { PieceCard } from '../protocol.ts';

export const CARD_KINDS = ['ball', 'item', 'improvement', 'spell', 'unit', 'chamber'] as const;
export type CardKind = (typeof CARD_KINDS)[number];

export const RARITIES = ['common', 'uncommon', 'rare'] as const;
export type Rarity = (typeof RARITIES)[number];

export const MOST_MANA_COST = 5;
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
}
