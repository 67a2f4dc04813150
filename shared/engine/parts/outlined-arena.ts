import type { ArenaLook } from '../../track/look.ts';
import { Arena, type Point } from '../arena.ts';
import { distanceToBars, encloses, foot, loopThrough, rayToBars } from '../layout/geometry.ts';
import { OUTLINE_WALL_PX } from '../layout/plans.ts';
import { DistanceMap } from './distance-map.ts';

/** No outline has room for more than this on every side of a point. */
const WIDEST_MARGIN_PX = 30;
/** In a corner, leaving one wall means meeting the next. */
const PUSHES = 4;

/** An arena of any shape, within a box. Its wall is a part; this keeps things on the right side of it. */
export class OutlinedArena extends Arena {
  readonly loop: readonly number[];
  /** Where to put whatever no push brings inside. */
  refuge: Point = { x: 0, y: 0 };
  private readonly wallPx: number;
  private readonly depths: DistanceMap;

  constructor(look: ArenaLook, corners: readonly number[][], scale: number) {
    super(look);
    this.loop = loopThrough(corners, scale);
    this.wallPx = OUTLINE_WALL_PX * scale;
    this.depths = new DistanceMap(look.radius, (point) => this.depthOf(point));
  }

  override reaches(centre: Point, radius: number): boolean {
    return !this.depths.exceeds(centre, radius) && this.depthOf(centre) < radius;
  }

  override depthOf({ x, y }: Point): number {
    const distance = distanceToBars(this.loop, x, y);
    return (encloses(this.loop, x, y) ? distance : -distance) - this.wallPx;
  }

  override keepInside(point: Point, margin: number): void {
    const wanted = Math.min(margin, WIDEST_MARGIN_PX) + this.wallPx;
    for (let push = 0; push < PUSHES; push++) {
      const depth = this.depthOf(point) + this.wallPx;
      if (depth >= wanted - 1e-6) return;
      // Exactly on the outline, there is no telling which way is in.
      const [awayX, awayY] =
        depth === 0 ? [-foot.x, -foot.y] : [point.x - foot.x, point.y - foot.y];
      const share = depth === 0 ? 0.01 : wanted / depth;
      point.x = foot.x + awayX * share;
      point.y = foot.y + awayY * share;
    }
    if (encloses(this.loop, point.x, point.y)) return;
    point.x = this.refuge.x;
    point.y = this.refuge.y;
  }

  override rayLength(from: Point, dx: number, dy: number): number {
    return Math.min(super.rayLength(from, dx, dy), rayToBars(this.loop, from, dx, dy));
  }
}
