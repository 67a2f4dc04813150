import type { MarketKind } from '../../../shared/betting/market.ts';

/** Short enough for three to stand side by side on a phone. */
export const MARKET_TITLES: Record<MarketKind, string> = {
  winner: 'Winner',
  'first-blood': 'First blood',
  length: 'Length',
  champion: 'Champion',
  waves: 'How far?',
};
