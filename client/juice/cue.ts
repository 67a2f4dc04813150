import type { Entity } from '../../shared/track/entity.ts';
import type { Tint } from '../../shared/track/look.ts';
import { headingOf, tintOf } from './appearance.ts';

export const UP = -Math.PI / 2;

/** Where and how a recipe goes off. It supplies whatever an effect leaves out. */
export interface Cue {
  x: number;
  y: number;
  /** Whom body effects act on. */
  bodies: Entity[];
  direction: number;
  /** Multiplies pops, squashes and gusts. */
  power: number;
  size: number;
  tint: Tint;
  emoji?: string;
  /** Without an emoji, what remains is an arrow rather than a pellet. */
  arrow?: boolean;
  /** How either is turned. */
  angle?: number;
  text?: string;
  seconds?: number;
  /** The far end of a beam or bolt. */
  toX?: number;
  toY?: number;
}

export const cueAt = (x: number, y: number, details?: Partial<Cue>): Cue => ({
  x,
  y,
  bodies: [],
  direction: UP,
  power: 1,
  size: 10,
  tint: 'white',
  ...details,
});

export const cueOn = (entity: Entity, details?: Partial<Cue>): Cue =>
  cueAt(entity.x, entity.y, {
    bodies: [entity],
    direction: headingOf(entity),
    size: entity.radius,
    tint: tintOf(entity),
    ...details,
  });
