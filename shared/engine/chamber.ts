import { THIN_WALL_PX } from '../track/look.ts';
import { TICK_SECONDS } from '../track/ticks.ts';
import { Arena, clearance, type Point, type Polygon, type Wall } from './arena.ts';
import type { Body } from './body.ts';

export interface ChamberPlan extends Polygon, Point {
  gate?: number;
}

/** A polygon that stands in the arena. Its walls are thin, and are met from both sides. */
export class Chamber extends Arena {
  constructor({ sides, radius, spin, x, y, gate = 0 }: ChamberPlan) {
    super({ kind: 'chamber', sides, radius });
    Object.assign(this, { spin, x, y, gate });
  }

  override get sealed(): boolean {
    return false;
  }

  contains(point: Point): boolean {
    return this.depthOf(point) > -THIN_WALL_PX / 2;
  }

  override reaches(centre: Point, radius: number): boolean {
    const depth = this.depthOf(centre);
    return depth < radius && depth > -THIN_WALL_PX - radius;
  }

  /**
   * The face that a shot has met or crossed in this step, if any. Balls are too wide and slow to
   * cross a wall, and meet it in the solver.
   */
  faceMetBy(shot: Body): Wall | undefined {
    const before = { x: shot.x - shot.vx * TICK_SECONDS, y: shot.y - shot.vy * TICK_SECONDS };
    const inside = this.contains(before);
    const depth = this.depthOf(shot);
    if (inside ? depth >= shot.radius : depth <= -THIN_WALL_PX - shot.radius) return undefined;

    const wall = this.nearestWall(inside ? shot : before);
    const along = (shot.x - this.x) * wall.ny - (shot.y - this.y) * wall.nx;
    if (wall === this.walls[0] && Math.abs(along) < this.gate / 2) return undefined;
    if (inside) return wall;
    const back = { of: this, nx: -wall.nx, ny: -wall.ny, distance: -wall.distance - THIN_WALL_PX };
    return clearance(back, shot) < shot.radius ? back : undefined;
  }
}
