import type { Chart, Step } from './chart.ts';

/** What makes a match worth a second look. The store keeps these names. */
export const HIGHLIGHTS = {
  upset: { name: 'Upset', plural: 'Upsets', emoji: '😱' },
  comeback: { name: 'Comeback', plural: 'Comebacks', emoji: '🔥' },
  'photo-finish': { name: 'Photo finish', plural: 'Photo finishes', emoji: '📸' },
} as const;
export type Highlight = keyof typeof HIGHLIGHTS;
export const HIGHLIGHT_NAMES = Object.keys(HIGHLIGHTS) as Highlight[];

/** Of an even chance: in a duel, that is 35%. */
const UPSET_CHANCE = 0.7;
/** These two are shares of a side's full strength. */
const COMEBACK_DEFICIT = 1 / 3;
const SLIVER = 0.05;
const ROUNDING = 1e-9;

export interface Margins {
  /** The share of its strength that the winner ended with. */
  left: number;
  /** The furthest that it was behind the last side to fall. */
  deficit: number;
  /** The least that it lost at one time, or 0 if it lost nothing. */
  lightestLoss: number;
}

const lastOf = (curve: readonly Step[]): Step => curve.at(-1) ?? [0, 1];

/** A draw has none, and nor has a marble race or a match of several waves. */
export function marginsOf({ curves, outcome, onCourse, inWaves }: Chart): Margins | undefined {
  const winner = curves[outcome?.winner ?? -1];
  const rivals = curves.filter((curve) => curve !== winner);
  const [rival] = rivals.toSorted((a, b) => lastOf(b)[0] - lastOf(a)[0]);
  if (!winner || !rival || onCourse || inWaves) return undefined;

  const moments = Map.groupBy(
    [winner, rival]
      .flatMap((curve, who) => curve.map(([seconds, strength]) => ({ seconds, strength, who })))
      .toSorted((a, b) => a.seconds - b.seconds),
    ({ seconds }) => seconds,
  );
  const now: [winner: number, rival: number] = [1, 1];
  let deficit = 0;
  for (const steps of moments.values()) {
    for (const { who, strength } of steps) now[who] = strength;
    deficit = Math.max(deficit, now[1] - now[0]);
  }
  const losses = winner.map(([, strength], i) => (winner[i - 1]?.[1] ?? 0) - strength);
  const [lightestLoss = 0] = losses.filter((loss) => loss > 0).toSorted((a, b) => a - b);
  return { left: now[0], deficit, lightestLoss };
}

/** Those that the track shows. Whether it was an upset depends on what was expected of it. */
export function highlightsIn(chart: Chart): Highlight[] {
  const { left = 1, deficit = 0, lightestLoss = 0 } = marginsOf(chart) ?? {};
  // Any further loss would have been the last, as in a rally won by one point.
  const close = left <= Math.max(SLIVER, lightestLoss + ROUNDING);
  return [
    ...(deficit >= COMEBACK_DEFICIT ? (['comeback'] as const) : []),
    ...(close ? (['photo-finish'] as const) : []),
  ];
}

export const isUpset = (chances: readonly number[], winner: number | null): boolean =>
  (chances[winner ?? -1] ?? Infinity) * chances.length <= UPSET_CHANCE;
