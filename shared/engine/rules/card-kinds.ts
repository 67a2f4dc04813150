export const CARD_KINDS = ['ball', 'item', 'improvement', 'spell', 'unit', 'chamber'] as const;
export type CardKind = (typeof CARD_KINDS)[number];

export const RARITIES = ['common', 'uncommon', 'rare'] as const;
export type Rarity = (typeof RARITIES)[number];

export const MOST_MANA_COST = 5;
export const MOST_GROWTH = 1_000_000;
/** The most that one card can add to how often another's rules run. */
export const MOST_REPEATS = 3;
