// What a place is worth, in a party and in a season.
import { aboutMode } from './about.ts';
import type { MatchResult } from './match.ts';
import type { MatchSpec } from './spec.ts';

const POINTS = { first: 100, last: 10 };

/** Evenly spread from first to last, so that fields of any size are worth the same. */
export const pointsFor = (place: number, sides: number): number =>
  Math.round(POINTS.first - ((POINTS.first - POINTS.last) * (place - 1)) / (sides - 1));

/** How a viewer's fighter did in one match. `place` is that of its side. */
export interface Placing {
  badge: string;
  name: string;
  face: string;
  weapon?: string;
  place: number;
  sides: number;
  points: number;
}

/** Best first. There are none after a draw, or in a mode that is not a contest between its fighters. */
export function placingsOf(spec: MatchSpec, { winner, placings = [] }: MatchResult): Placing[] {
  if (winner === null || !aboutMode(spec.mode).ranksFighters) return [];
  const bySide = Map.groupBy(spec.fighters, ({ side }) => side);
  const sides = placings.length;
  return placings.flatMap((side, ahead) => {
    const [place, points] = [ahead + 1, pointsFor(ahead + 1, sides)];
    return (bySide.get(side) ?? []).flatMap(({ badge, name, face, weapon }) =>
      badge ? { badge, name, face, weapon, place, sides, points } : [],
    );
  });
}
