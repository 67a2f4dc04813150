// What both the living picture of an entity and its remains must agree on.
import { type Entity, isA } from '../../shared/track/entity.ts';
import type { Art, LineLook, ShotLook, Tint } from '../../shared/track/look.ts';
import type { Scene } from '../../shared/track/scene.ts';
import { sideStyle } from './sides.ts';

/** A shot's picture is wider than the circle that hits. */
const SHOT_ART_SCALE = 3;
const SHOT_ART_WIDTH = { least: 15, spare: 10 };
const SMILEY =
  /^[\u{1F600}-\u{1F607}\u{1F609}-\u{1F637}\u{1F641}-\u{1F644}\u{1F910}-\u{1F915}\u{1F920}\u{1F923}-\u{1F925}\u{1F927}-\u{1F92B}\u{1F970}-\u{1F974}\u{1F978}\u{1F9D0}]/u;

/** Its ultimate is about to go off. The track counts the meter in steps, whose sum is not exact. */
export const isCharged = ({ charge }: Entity): boolean => charge > 0.99;

export const tintOf = ({ look, side, colour }: Entity): Tint =>
  ('tint' in look && look.tint) || sideStyle(side, colour).tint;

/** How far a picture must be turned for its tip to point along `direction`. */
export const turnToPoint = (art: Partial<Art>, direction: number): number =>
  direction - ((art.points ?? 0) * Math.PI) / 180;

export const headingOf = (entity: Entity): number => Math.atan2(entity.vy, entity.vx);

export function shotAngle(shot: Entity<ShotLook>): number {
  // One that turns has stuck in a turning wall.
  const flying = shot.look.aims && shot.spin === 0 && (shot.vx !== 0 || shot.vy !== 0);
  return turnToPoint(shot.look, flying ? headingOf(shot) : shot.angle);
}

export function artWidth(entity: Entity): number {
  if (!isA(entity, 'shot')) return entity.radius * 2;
  const width = Math.min(entity.radius * SHOT_ART_SCALE, entity.radius * 2 + SHOT_ART_WIDTH.spare);
  return Math.max(SHOT_ART_WIDTH.least, width);
}

export interface LineEnds {
  x: number;
  y: number;
  toX: number;
  toY: number;
}

/** Gives nothing for a line that is tied to something which is not there. */
export function endsOf(line: Entity<LineLook>, { entities }: Scene): LineEnds | undefined {
  const start = line.from > 0 ? entities.get(line.from - 1) : line;
  if (!start) return undefined;
  const { x, y } = start;
  const end =
    line.to > 0
      ? entities.get(line.to - 1)
      : { x: x + Math.cos(line.angle) * line.reach, y: y + Math.sin(line.angle) * line.reach };
  return end && { x, y, toX: end.x, toY: end.y };
}

/** Only a yellow face can pull another without seeming to become someone else. */
export const grimace = (face: string, expression: string): string =>
  SMILEY.test(face) ? expression : face;
