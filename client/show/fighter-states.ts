import { type Entity, isFighter } from '../../shared/track/entity.ts';
import type { BallLook } from '../../shared/track/look.ts';
import type { Scene } from '../../shared/track/scene.ts';

/** Who a ball is, and how it is faring. */
export interface FighterState {
  id: number;
  side: number;
  look: BallLook;
  hp: number;
  maxHp: number;
}

function fighterStateOf({ id, side, look, hp, maxHp }: Entity<BallLook>): FighterState {
  return { id, side, look, hp: Math.max(0, hp), maxHp };
}

/** Every fighter, the fallen included, in an order that holds for the whole match. */
export const fightersIn = (scene: Scene): Entity<BallLook>[] =>
  [...scene.entities.values(), ...scene.fallen]
    .filter(isFighter)
    .sort((a, b) => a.side - b.side || a.id - b.id);

export const fighterStatesIn = (scene: Scene): FighterState[] =>
  fightersIn(scene).map(fighterStateOf);
