import { gaugeIn } from '../track/gauges.ts';
import type { Scene } from '../track/scene.ts';
import { strengthsIn } from './chart.ts';
import { isOnCourse, standingsIn } from './standings.ts';

/**
 * Each side's place, from 1, in a match of more than two. A side that is still in has none until the
 * match is decided. If time ran out, those still in share first place in a draw, and otherwise go by health.
 * Of one entrant's several marbles, only the best has a place.
 */
export function placesIn(scene: Scene, sides: number): (number | undefined)[] {
  if (isOnCourse(scene)) {
    const entrants = Map.groupBy(
      scene.outcome ? standingsIn(scene) : [],
      ({ look }) => look.badge ?? look.name,
    );
    const order = [...entrants.values()].map(([best]) => best?.side);
    return Array.from({ length: sides }, (_, side) => order.indexOf(side) + 1 || undefined);
  }
  const out = gaugeIn(scene, 'out') ?? [];
  const places = Array.from({ length: sides }, (_, side) =>
    out.includes(side) ? sides - out.indexOf(side) : undefined,
  );
  if (!scene.outcome) return places;
  const { winner } = scene.outcome;
  const health = strengthsIn(scene, sides).map(({ figure = 0 }) => figure);
  return places.map((place, side) => {
    if (place !== undefined) return place;
    if (winner === null || side === winner) return 1;
    const own = health[side] ?? 0;
    return 1 + health.filter((other, rival) => rival === winner || other > own).length;
  });
}

/** Whether its sides are given places, and not just a winner. */
export const isRanked = (scene: Scene): boolean =>
  gaugeIn(scene, 'out') !== undefined || isOnCourse(scene);
