export const CARD_KINDS = ['ball', 'item', 'improvement', 'spell', 'unit', 'chamber'] as const;
export type CardKind = (typeof CARD_KINDS)[number];

export const RARITIES = ['common', 'uncommon', 'rare'] as const;
export type Rarity = (typeof RARITIES)[number];

export const MOST_MANA_COST = 5;
