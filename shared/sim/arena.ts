import { cos, sin, TAU } from '../math/trig.ts';
import type { ArenaLook } from '../track/look.ts';
import { TICK_SECONDS } from '../track/ticks.ts';
import type { Motion } from '../track/writer.ts';

export interface Wall {
  /** The unit normal, pointing into the arena. */
  nx: number;
  ny: number;
  /** From the arena's centre. */
  distance: number;
}

interface Point {
  x: number;
  y: number;
}

/** A wall this close to level, facing up, is the floor. */
const FLOOR_NORMAL_Y = -0.7;
export const isFloor = (wall: Wall): boolean => wall.ny < FLOOR_NORMAL_Y;

/** How far inside a wall a point is; negative once it is past. */
export const clearance = (wall: Wall, { x, y }: Point): number =>
  wall.distance + x * wall.nx + y * wall.ny;

/** The sealed polygon that everything happens in. It can turn about its centre and close in. */
export class Arena implements Motion {
  readonly look: ArenaLook;
  readonly walls: readonly Wall[];
  /** From the centre to the floor wall. */
  radius: number;
  /** Pixels a second at which every wall moves in. */
  closing = 0;
  angle = 0;
  spin = 0;

  readonly x = 0;
  readonly y = 0;
  readonly vx = 0;
  readonly vy = 0;
  readonly ax = 0;
  readonly ay = 0;
  readonly spinUp = 0;

  constructor(look: ArenaLook) {
    this.look = look;
    this.radius = look.radius;
    this.walls = Array.from({ length: look.sides }, () => ({ nx: 0, ny: 0, distance: 0 }));
    this.placeWalls();
  }

  get moving(): boolean {
    return this.spin !== 0 || this.closing !== 0;
  }

  step(): void {
    if (!this.moving) return;
    this.angle += this.spin * TICK_SECONDS;
    this.radius -= this.closing * TICK_SECONDS;
    this.placeWalls();
  }

  /** Whether a circle comes as far as any wall. */
  reaches(centre: Point, radius: number): boolean {
    for (const wall of this.walls) if (clearance(wall, centre) < radius) return true;
    return false;
  }

  /** Moves a point to at least `margin` inside every wall. */
  keepInside(point: Point, margin: number): void {
    for (const wall of this.walls) {
      const short = margin - clearance(wall, point);
      if (short <= 0) continue;
      point.x += wall.nx * short;
      point.y += wall.ny * short;
    }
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

  private placeWalls(): void {
    const { sides, aspect = 1 } = this.look;
    this.walls.forEach((wall, i) => {
      const turn = this.angle + (i * TAU) / sides;
      wall.nx = sin(turn);
      wall.ny = -cos(turn);
      wall.distance = i % 2 === 1 ? this.radius * aspect : this.radius;
    });
  }
}
