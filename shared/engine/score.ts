/** What one card has earned in a round. Mult and × mult are exact to a hundredth. */
export interface Earnings {
  chips: number;
  mult: number;
  xmult: number;
  gold: number;
}

export const NOTHING_EARNED: Earnings = { chips: 0, mult: 0, xmult: 1, gold: 0 };

/** No score, and no part of one, grows past this: it is still an exact whole number. */
export const HIGHEST_SCORE = 1e15;

export const toHundredths = (value: number): number =>
  Math.round(Math.min(value, HIGHEST_SCORE) * 100) / 100;

export interface Total extends Earnings {
  score: number;
}

/** Score = all chips × (1 + all mult) × every × mult, so the order of events never matters. */
export function totalOf(lines: readonly Earnings[]): Total {
  const total = { ...NOTHING_EARNED, mult: 1 };
  for (const { chips, mult, xmult, gold } of lines) {
    total.chips = Math.min(HIGHEST_SCORE, total.chips + chips);
    total.mult = toHundredths(total.mult + mult);
    total.xmult = toHundredths(total.xmult * xmult);
    total.gold += gold;
  }
  const score = Math.round(total.chips * total.mult * total.xmult);
  return { ...total, score: Math.min(HIGHEST_SCORE, score) };
}

export const COMBO = { windowSeconds: 1.5, hitsPerTier: 10 };
export const COMBO_TIERS = [
  'white',
  'blue',
  'green',
  'yellow',
  'orange',
  'red',
  'purple',
  'bronze',
  'silver',
  'gold',
] as const;

/** From 1 to 10, or 0 without a combo. */
export const tierOf = (combo: number): number =>
  combo === 0 ? 0 : Math.min(COMBO_TIERS.length, 1 + Math.floor(combo / COMBO.hitsPerTier));
