import { Matrix } from 'pixi.js';
import type { Entity } from '../../shared/track/entity.ts';
import type { ArenaLook } from '../../shared/track/look.ts';
import { WALL_THICKNESS } from './view.ts';

/** The outside of the arena's walls, where weapons, zones and blasts are cut off. */
export class Fence {
  /** From the arena's units to those in which the fence is 1 from the middle. */
  readonly matrix = new Matrix();
  /** A circle through the corners stands for any polygon but a box. */
  round = false;

  /** Nothing is cut off round an arena with a gate, which balls leave by. */
  enclose(arena: Entity<ArenaLook> | undefined): void {
    if (!arena || arena.gate > 0) return void this.matrix.set(0, 0, 0, 0, 0, 0);
    const { sides, aspect = 1 } = arena.look;
    this.round = sides !== 4;
    const scale = this.round ? Math.cos(Math.PI / sides) : 1;
    this.matrix
      .identity()
      .translate(-arena.x, -arena.y)
      .rotate(-arena.angle)
      .scale(
        scale / (arena.radius * aspect + WALL_THICKNESS),
        scale / (arena.radius + WALL_THICKNESS),
      );
  }
}
