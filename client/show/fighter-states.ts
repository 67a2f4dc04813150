import { type Entity, isA } from '../../shared/track/entity.ts';
import type { BallLook, StatusLook } from '../../shared/track/look.ts';
import type { Scene } from '../../shared/track/scene.ts';
import type { Projector } from './projector.ts';
import { useFrame } from './use-frame.ts';

/** All that the health bars say of one fighter. */
export interface FighterState {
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

export function fighterStateOf(ball: Entity<BallLook>): FighterState {
  const { id, side, look, hp, maxHp, stat, statuses } = ball;
  return { id, side, look, hp: Math.max(0, hp), maxHp, stat, statuses };
}

/** Every fighter, the fallen included, in an order that holds for the whole match. */
export function fighterStatesIn(scene: Scene): FighterState[] {
  return [...scene.entities.values(), ...scene.fallen]
    .filter(isFighter)
    .map(fighterStateOf)
    .sort((a, b) => a.side - b.side || a.id - b.id);
}

const FIELDS = ['id', 'side', 'look', 'hp', 'maxHp', 'stat', 'statuses'] as const;

/** Most frames change nothing, and so need no rendering. */
export const sameFighterStates = (
  a: readonly FighterState[],
  b: readonly FighterState[],
): boolean =>
  a.length === b.length &&
  a.every((one, i) => FIELDS.every((field) => one[field] === b[i]?.[field]));

export const useFighterStates = (projector: Projector): FighterState[] =>
  useFrame(projector, ({ scene }) => fighterStatesIn(scene), sameFighterStates) ?? [];
