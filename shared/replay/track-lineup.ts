import { type Side, inColours } from '../content/side.ts';
import { OUTCOME_SIDES } from '../modes/run/terms.ts';
import { type Entity, isA } from '../track/entity.ts';
import { gaugeIn } from '../track/gauges.ts';
import type { BallLook } from '../track/look.ts';
import type { Scene } from '../track/scene.ts';

function looksOf(entity: Entity): BallLook[] {
  if (isA(entity, 'ball')) return entity.look.role === 'summon' ? [] : [entity.look];
  if (!isA(entity, 'paddle')) return [];
  const { name, emoji, radius } = entity.look;
  return [{ kind: 'ball', role: 'fighter', name, emoji, radius }];
}

/**
 * The sides at a match's first moment. They come from the track, which every release can read, and
 * not from the spec, which is its engine's.
 */
export function lineupIn(scene: Scene): Side[] {
  if (gaugeIn(scene, 'board') === 'run') return OUTCOME_SIDES;
  const entities = [...scene.entities.values()];
  const length = Math.max(0, ...entities.map(({ side }) => side + 1));
  const sides = Array.from({ length }, (_, side) => {
    const looks = entities.filter((entity) => entity.side === side).flatMap(looksOf);
    const fighters = looks.map((look) => ({ name: look.name ?? '', emoji: look.emoji, look }));
    const name = gaugeIn(scene, 'sides')?.[side] ?? fighters.map((each) => each.name).join(' & ');
    return { name, fighters };
  });
  return inColours(sides, gaugeIn(scene, 'colours'));
}
