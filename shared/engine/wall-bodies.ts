import { atan2 } from '../math/trig.ts';
import { THIN_WALL_PX } from '../track/look.ts';
import { type Arena, halfSide, type Wall } from './arena.ts';
import * as planck from './planck.ts';

export const PIXELS_PER_METRE = 64;
export const metres = (pixels: number): number => pixels / PIXELS_PER_METRE;

const SLAB_THICKNESS_PX = 200;
/** planck's polygons have a skin of 0.01 m, by which each wall is set back. */
const SKIN_PX = 0.64;
/** Whatever the gate, this much of its wall stands at each end. */
const SHORTEST_POST_PX = 2;

export interface Material {
  restitution: number;
  friction: number;
}

/**
 * One polygon's walls as planck knows them. Each body's origin is the middle of its wall's inner
 * face, with the polygon's centre on its −y side.
 */
export class WallBodies {
  readonly polygon: Arena;
  private readonly material: Material;
  private readonly bodies: { wall: Wall; body: planck.Body }[];
  /** What the bodies were last fitted to. */
  private fitted = { gate: NaN, sealed: false, angle: NaN, moving: false };

  constructor(world: planck.World, polygon: Arena, material: Material) {
    this.polygon = polygon;
    this.material = material;
    this.bodies = polygon.walls.map((wall) => ({
      wall,
      body: world.createBody({ userData: wall }),
    }));
    this.bodies.forEach(({ body }, i) => this.shape(body, i));
    this.place();
  }

  /** Catches up with the polygon. */
  refresh(): void {
    const { gate, sealed, angle, moving } = this.polygon;
    const { fitted } = this;
    if (gate !== fitted.gate) {
      const changed = sealed === fitted.sealed ? this.bodies.slice(0, 1) : this.bodies;
      changed.forEach(({ body }, i) => this.shape(body, i));
    } else if (!moving && !fitted.moving && angle === fitted.angle) return;
    this.place();
  }

  private shape(body: planck.Body, index: number): void {
    for (let old = body.getFixtureList(); old; old = body.getFixtureList())
      body.destroyFixture(old);
    const { polygon } = this;
    const shapes = polygon.sealed
      ? [slab(polygon)]
      : rails(polygon, index === 0 ? polygon.gate : 0);
    for (const shape of shapes) body.createFixture(shape, this.material);
  }

  private place(): void {
    const { polygon } = this;
    const { spin, closing, moving, gate, sealed, angle } = polygon;
    for (const { wall, body } of this.bodies) {
      const x = metres(-wall.nx * wall.distance);
      const y = metres(-wall.ny * wall.distance);
      body.setType(moving ? 'kinematic' : 'static');
      const position = { x: metres(polygon.x) + x, y: metres(polygon.y) + y };
      body.setTransform(position, atan2(wall.nx, -wall.ny));
      body.setAngularVelocity(spin);
      body.setLinearVelocity({
        x: metres(wall.nx * closing) - spin * y,
        y: metres(wall.ny * closing) + spin * x,
      });
    }
    this.fitted = { gate, sealed, angle, moving };
  }
}

/** Far thicker than a step is long, and overlapping its neighbours. */
function slab({ walls }: Arena): planck.Polygon {
  const longest = Math.max(...walls.map(({ distance }) => distance));
  const centre = { x: 0, y: metres(SLAB_THICKNESS_PX / 2 + SKIN_PX) };
  const halfLength = metres(2 * longest + SLAB_THICKNESS_PX);
  return new planck.Box(halfLength, metres(SLAB_THICKNESS_PX / 2), centre);
}

/** A thin wall, mitred to its neighbours: in one piece, or in two with a gap between them. */
function rails({ look, radius }: Arena, gap: number): planck.Polygon[] {
  const [near, far] = [SKIN_PX, THIN_WALL_PX - SKIN_PX];
  const nearEnd = halfSide(look.sides, radius + near);
  const farEnd = halfSide(look.sides, radius + far);
  const piece = (...corners: [x: number, y: number][]) =>
    new planck.Polygon(corners.map(([x, y]) => ({ x: metres(x), y: metres(y) })));
  if (gap === 0) return [piece([-nearEnd, near], [nearEnd, near], [farEnd, far], [-farEnd, far])];

  const post = Math.min(gap / 2 + SKIN_PX, nearEnd - SHORTEST_POST_PX);
  return [-1, 1].map((way) =>
    piece([way * post, near], [way * nearEnd, near], [way * farEnd, far], [way * post, far]),
  );
}
