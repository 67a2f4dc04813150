import { createRequire } from 'node:module';
import type * as Planck from 'planck';
import { TICK_SECONDS } from '../../../shared/track/ticks.ts';
import type { Cue, Moment, Pose } from './script.ts';

// The CommonJS build is a second copy, untouched by the settings and trigonometry of our sim.
const { Box, Circle, World }: typeof Planck = createRequire(import.meta.url)('planck');

const PIXELS_PER_METRE = 64;
const WALL_THICKNESS_PX = 200;
const BLADE_WIDTH_PX = 4;
const metres = (pixels: number) => pixels / PIXELS_PER_METRE;
const vector = (x: number, y: number) => ({ x: metres(x), y: metres(y) });

const [WALL, BALL, WEAPON, SHOT] = [1, 2, 4, 8];
const meets = (filterCategoryBits: number, filterMaskBits: number) => ({
  filterCategoryBits,
  filterMaskBits,
});

/** planck without continuous collision, on the bodies of a script. */
export class ExpertPhysics {
  /** Gravity is one pixel a second each second, which each body scales to its own. */
  private readonly world = new World({ gravity: vector(0, 1), continuousPhysics: false });
  private readonly bodies = new Map<number, Planck.Body>();

  step({ removals, spawns, corrections }: Cue) {
    for (const id of removals) {
      const body = this.bodies.get(id);
      if (body) this.world.destroyBody(body);
      this.bodies.delete(id);
    }
    for (const spawn of spawns) this.add(spawn);
    for (const moment of corrections) this.place(moment);
    this.world.step(TICK_SECONDS);
  }

  *poses(): Iterable<Pose> {
    for (const [id, body] of this.bodies) {
      const { x, y } = body.getPosition();
      yield { id, x: x * PIXELS_PER_METRE, y: y * PIXELS_PER_METRE, angle: body.getAngle() };
    }
  }

  private add(moment: Moment) {
    const { id, kind, radius, reach } = moment;
    if (kind === 'arena') return this.addWalls(radius);
    if (kind !== 'ball' && kind !== 'shot') return;

    const body = this.world.createDynamicBody();
    const circle = new Circle(metres(radius));
    if (kind === 'shot')
      body.createFixture(circle, { isSensor: true, ...meets(SHOT, WALL | BALL | WEAPON) });
    else
      body.createFixture(circle, {
        density: 1,
        restitution: 1,
        friction: 0,
        ...meets(BALL, WALL | BALL | WEAPON | SHOT),
      });
    if (reach > 0) {
      const blade = new Box(
        metres(reach / 2),
        metres(BLADE_WIDTH_PX / 2),
        vector(radius + reach / 2, 0),
      );
      // One sensor finds both hits and parries: the cheapest way that planck offers.
      body.createFixture(blade, { isSensor: true, ...meets(WEAPON, BALL | WEAPON | SHOT) });
    }
    this.bodies.set(id, body);
    this.place(moment);
  }

  private addWalls(halfSide: number) {
    const walls = this.world.createBody();
    const half = WALL_THICKNESS_PX / 2;
    const [long, far] = [halfSide + WALL_THICKNESS_PX, halfSide + half];
    for (const sign of [-1, 1]) {
      const material = { friction: 0, ...meets(WALL, BALL | SHOT) };
      walls.createFixture(new Box(metres(long), metres(half), vector(0, sign * far)), material);
      walls.createFixture(new Box(metres(half), metres(long), vector(sign * far, 0)), material);
    }
  }

  private place({ id, x, y, angle, vx, vy, spin, fall }: Moment) {
    const body = this.bodies.get(id);
    body?.setTransform(vector(x, y), angle);
    body?.setLinearVelocity(vector(vx, vy));
    body?.setAngularVelocity(spin);
    body?.setGravityScale(fall);
  }
}
