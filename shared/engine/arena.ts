import { cos, length, sin, TAU } from '../math/trig.ts';
import type { ArenaLook, ChamberLook } from '../track/look.ts';
import { TICK_SECONDS } from '../track/ticks.ts';
import type { Motion } from '../track/writer.ts';
import { Scenery } from './scenery.ts';

export interface Wall {
  /** The polygon that it belongs to. */
  of: Arena;
  /** The unit normal, pointing away from its face. */
  nx: number;
  ny: number;
  /** From the polygon's centre. */
  distance: number;
}

export interface Point {
  x: number;
  y: number;
}

/** A turning regular polygon, as a mode or a card gives it. */
export interface Polygon {
  sides: number;
  /** From the centre to the face of each wall. */
  radius: number;
  /** Radians a second, clockwise. */
  spin: number;
}

/** A wall this close to level, facing up, is the floor. */
const FLOOR_NORMAL_Y = -0.7;
export const isFloor = (wall: Wall): boolean => wall.ny < FLOOR_NORMAL_Y;

/** How far inside a wall a point is; negative once it is past. */
export const clearance = ({ of, distance, nx, ny }: Wall, { x, y }: Point): number =>
  distance + (x - of.x) * nx + (y - of.y) * ny;

/** Moves a point to at least `margin` from a wall's face. */
export function pushOff(wall: Wall, point: Point, margin: number): void {
  const short = margin - clearance(wall, point);
  if (short <= 0) return;
  point.x += wall.nx * short;
  point.y += wall.ny * short;
}

/** Half the length of one wall of a regular polygon. */
export const halfSide = (sides: number, radius: number): number =>
  (radius * sin(Math.PI / sides)) / cos(Math.PI / sides);

/** A polygon of walls. It can turn about its centre, close in, and open a gate in its first wall. */
export class Arena extends Scenery<ArenaLook | ChamberLook> {
  readonly walls: readonly Wall[];
  /** Pixels a second at which every wall moves in. */
  closing = 0;
  private readonly aspect: number;
  /** It is a box that has not been turned. */
  private upright = false;
  /** From its centre to just short of the nearest wall. */
  private innerRadius = NaN;

  constructor(look: ArenaLook | ChamberLook) {
    super(look);
    this.aspect = look.kind === 'arena' ? (look.aspect ?? 1) : 1;
    this.walls = Array.from({ length: look.sides }, () => ({
      of: this,
      nx: 0,
      ny: 0,
      distance: 0,
    }));
    this.turnTo(0);
  }

  get moving(): boolean {
    return this.spin !== 0 || this.closing !== 0;
  }

  /** Nothing is ever behind its walls. */
  get sealed(): boolean {
    return this.gate === 0;
  }

  step(): void {
    if (!this.moving) return;
    this.radius -= this.closing * TICK_SECONDS;
    this.turnTo(this.angle + this.spin * TICK_SECONDS);
  }

  turnTo(angle: number): void {
    this.angle = angle;
    this.upright = this.look.sides === 4 && angle === 0;
    this.innerRadius = this.radius * Math.min(1, this.aspect) - 1;
    this.walls.forEach((wall, i) => {
      const turn = angle + (i * TAU) / this.look.sides;
      wall.nx = sin(turn);
      wall.ny = -cos(turn);
      wall.distance = i % 2 === 1 ? this.radius * this.aspect : this.radius;
    });
  }

  /** A quick test that a circle is clear of all of `walls`. It errs towards no. */
  isWellInside({ x, y }: Point, radius: number): boolean {
    const across = Math.abs(x - this.x);
    const down = Math.abs(y - this.y);
    const out = this.upright ? Math.max(across, down) : length(across, down);
    return out + radius < this.innerRadius;
  }

  /** Whether a circle comes as far as any wall. */
  reaches(centre: Point, radius: number): boolean {
    if (this.isWellInside(centre, radius)) return false;
    for (const wall of this.walls) if (clearance(wall, centre) < radius) return true;
    return false;
  }

  /** The wall that a point is least far inside, or furthest past. */
  nearestWall(point: Point): Wall {
    return this.walls.reduce((a, b) => (clearance(b, point) < clearance(a, point) ? b : a));
  }

  /** How far inside it a point is; negative outside. */
  depthOf(point: Point): number {
    let depth = Infinity;
    for (const wall of this.walls) depth = Math.min(depth, clearance(wall, point));
    return depth;
  }

  /** Moves a point to at least `margin` inside every wall. */
  keepInside(point: Point, margin: number): void {
    for (const wall of this.walls) pushOff(wall, point, margin);
  }

  /** Takes something that is lodged in a wall round with it for one step. */
  carry(thing: Motion): void {
    const turn = this.spin * TICK_SECONDS;
    const dx = (thing.x - this.x) * cos(turn) - (thing.y - this.y) * sin(turn);
    const dy = (thing.x - this.x) * sin(turn) + (thing.y - this.y) * cos(turn);
    thing.x = this.x + dx;
    thing.y = this.y + dy;
    thing.vx = -this.spin * dy;
    thing.vy = this.spin * dx;
    thing.ax = -this.spin * thing.vy;
    thing.ay = this.spin * thing.vx;
    thing.angle += turn;
    thing.spin = this.spin;
  }

  /** How far it is from a point inside to the walls, along a unit direction. */
  rayLength(from: Point, dx: number, dy: number): number {
    let nearest = Infinity;
    for (const wall of this.walls) {
      const approach = -(dx * wall.nx + dy * wall.ny);
      if (approach > 0) nearest = Math.min(nearest, clearance(wall, from) / approach);
    }
    return Math.max(0, nearest);
  }
}
