import type { Entity } from '../track/entity.ts';
import { NOBODY } from '../track/events.ts';
import type { EntityLook } from '../track/look.ts';
import type { Motion } from '../track/writer.ts';

/** Something on the track that no force or rule acts on: walls, and whatever a mode moves itself. */
export class Scenery<L extends EntityLook = EntityLook> implements Motion {
  readonly look: L;
  id = NOBODY;
  side = NOBODY;
  radius: number;
  /** The width of the opening in a polygon's floor wall, or 1 for a part that stands open. */
  gate = 0;
  /** The hits that a block has left, or the seconds for which a gate will yet wait. */
  hp = 0;
  /** A marble's, from 1, once it has one. */
  place = 0;
  /** Nothing about it ever changes, so the track needs telling only once. */
  still = false;
  /** How viewers see it, once it has been recorded. */
  seen: Entity | undefined;

  x = 0;
  y = 0;
  angle = 0;
  /** The velocity of its coming step, so that viewers never see it overshoot. */
  vx = 0;
  vy = 0;
  spin = 0;
  ax = 0;
  ay = 0;
  readonly spinUp = 0;

  constructor(look: L) {
    this.look = look;
    this.radius = look.radius;
  }
}
