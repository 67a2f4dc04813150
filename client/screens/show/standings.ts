import { type Entity, isA } from '../../../shared/track/entity.ts';
import type { BallLook, StatusLook } from '../../../shared/track/look.ts';
import type { Scene } from '../../../shared/track/scene.ts';

/** All that the health bars say of one fighter. */
export interface Standing {
  id: number;
  side: number;
  look: BallLook;
  hp: number;
  maxHp: number;
  stat: number;
  statuses: readonly StatusLook[];
}

export const isFighter = (entity: Entity): entity is Entity<BallLook> =>
  isA(entity, 'ball') && entity.look.role === 'fighter';

/** Every fighter, the fallen included, in an order that holds for the whole match. */
export function standingsIn(scene: Scene): Standing[] {
  return [...scene.entities.values(), ...scene.fallen]
    .filter(isFighter)
    .map(({ id, side, look, hp, maxHp, stat, statuses }) => {
      return { id, side, look, hp: Math.max(0, hp), maxHp, stat, statuses };
    })
    .sort((a, b) => a.side - b.side || a.id - b.id);
}

const FIELDS = ['id', 'side', 'look', 'hp', 'maxHp', 'stat', 'statuses'] as const;

/** Most frames change nothing, and so need no rendering. */
export const sameStandings = (a: readonly Standing[], b: readonly Standing[]): boolean =>
  a.length === b.length &&
  a.every((one, i) => FIELDS.every((field) => one[field] === b[i]?.[field]));
