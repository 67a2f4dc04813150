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
