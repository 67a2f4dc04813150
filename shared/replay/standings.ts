import { type Entity, isA } from '../track/entity.ts';
import { gaugeIn } from '../track/gauges.ts';
import type { BallLook } from '../track/look.ts';
import type { Scene } from '../track/scene.ts';

export const isOnCourse = (scene: Scene): boolean => gaugeIn(scene, 'board') === 'course';

/** The marbles of a race as they stand, best first. Where the last wins, that is the hindmost. */
export function standingsIn(scene: Scene): Entity<BallLook>[] {
  const marbles = [...scene.entities.values()].filter((entity) => isA(entity, 'ball'));
  marbles.sort((a, b) => (a.place || Infinity) - (b.place || Infinity) || b.y - a.y);
  return gaugeIn(scene, 'wins') === 'last' ? marbles.reverse() : marbles;
}

/** What a race has decided, if that is more than its winner. */
export function raceNote(scene: Scene): string | undefined {
  const winners = gaugeIn(scene, 'winners') ?? 1;
  if (gaugeIn(scene, 'round') === 'heat') return `The best ${winners} go through to the final`;
  return winners > 1 ? `The best ${winners} win the draw` : undefined;
}
