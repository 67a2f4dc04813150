import * as planck from '../planck.ts';
import { clamp } from '../../math/easing.ts';
import { length } from '../../math/trig.ts';
import type { BallLook } from '../../track/look.ts';
import { COURSE_WIDTH_PX } from '../layout/layout-schema.ts';
import type { PartPlan } from '../layout/plans.ts';
import { Scenery } from '../scenery.ts';
import { metres, PIXELS_PER_METRE } from '../wall-bodies.ts';
import type { World } from '../world.ts';
import { Part } from './part.ts';
import { Parts } from './parts.ts';

/** Pixels a second. In one step a marble then moves less than its radius and a wall's together. */
const TOP_SPEED = 420;
/** Fewer than planck's own, which are for stacks that must stand still. */
const ITERATIONS = { velocity: 4, position: 2 };
const SIDE_WALL_PX = 100;
/** Whatever its size, so that a seesaw feels any field alike. In kilograms. */
const MASS = 0.06;
/** An acceleration that changes by less than this in a step is steady enough to tell the track of. */
const STEADY = 25;
/** A slower marble that is being jostled is in a heap, and falling is a poor guess for it. */
const HEAPED_SPEED = 60;

/** A ball with no stats and no rules. Where it goes is all that there is to it. */
export class Marble extends Scenery<BallLook> {
  /** By how much its velocity jumped in the last step, gravity aside. */
  knockX = 0;
  knockY = 0;
  /** Its acceleration over the last step. */
  readonly felt = { x: 0, y: 0 };
}

/** A course's parts and the marbles on it. There are too many to switch on and off as a fight's balls are. */
export class Marbles {
  private readonly world: World;
  private readonly solver: planck.World;
  private readonly parts: Parts<Marble>;
  private readonly bodies = new Map<Marble, planck.Body>();
  private readonly push = { x: 0, y: 0 };

  constructor(world: World, plans: readonly PartPlan[]) {
    const { arena, plan } = world;
    this.world = world;
    this.solver = new planck.World({ continuousPhysics: false, allowSleep: false });
    const parts = plans.map((each) => new Part(each));
    this.parts = new Parts(world, this.solver, parts);
    const walls = this.solver.createBody();
    for (const way of [-1, 1]) {
      const centre = { x: metres(way * (COURSE_WIDTH_PX / 2 + SIDE_WALL_PX)), y: metres(arena.y) };
      const box = new planck.Box(metres(SIDE_WALL_PX), metres(2 * arena.radius), centre);
      walls.createFixture(box, { ...plan.material, filterGroupIndex: -1 });
    }
  }

  /** The solver takes them in the order that they are added, which must owe nothing to their sides. */
  add(look: BallLook, start: Pick<Marble, 'side' | 'x' | 'y' | 'vx'>): Marble {
    const marble = Object.assign(new Marble(look), start);
    const position = { x: metres(marble.x), y: metres(marble.y) };
    const body = this.solver.createBody({ type: 'dynamic', position, userData: marble });
    const radius = metres(look.radius);
    const density = MASS / (Math.PI * radius * radius);
    body.createFixture(new planck.Circle(radius), { ...this.world.plan.material, density });
    this.bodies.set(marble, body);
    this.world.scenery.push(marble);
    return marble;
  }

  /** It stays on the track, for the caller to move. */
  release(marble: Marble): void {
    const body = this.bodies.get(marble);
    if (body) this.solver.destroyBody(body);
    this.bodies.delete(marble);
  }

  step(seconds: number): void {
    const { parts, bodies } = this;
    for (const [marble, body] of bodies) this.load(marble, body, seconds);
    parts.load();
    this.solver.step(seconds, ITERATIONS.velocity, ITERATIONS.position);
    for (const [marble, body] of bodies) this.unload(marble, body, seconds);
    parts.advance(seconds);
    parts.settleTouches();
  }

  private load(marble: Marble, body: planck.Body, seconds: number): void {
    const { push } = this;
    push.x = 0;
    push.y = this.world.gravity;
    this.parts.addPush(marble, push);
    const vx = marble.vx + push.x * seconds;
    const vy = marble.vy + push.y * seconds;
    const toMetres = Math.min(1, TOP_SPEED / length(vx, vy)) / PIXELS_PER_METRE;
    body.setLinearVelocity({ x: vx * toMetres, y: vy * toMetres });
  }

  private unload(marble: Marble, body: planck.Body, seconds: number): void {
    const position = body.getPosition();
    const velocity = body.getLinearVelocity();
    const ax = (velocity.x * PIXELS_PER_METRE - marble.vx) / seconds;
    const ay = (velocity.y * PIXELS_PER_METRE - marble.vy) / seconds;
    marble.x = position.x * PIXELS_PER_METRE;
    marble.y = position.y * PIXELS_PER_METRE;
    marble.vx = velocity.x * PIXELS_PER_METRE;
    marble.vy = velocity.y * PIXELS_PER_METRE;
    marble.knockX = ax * seconds;
    marble.knockY = (ay - this.world.gravity) * seconds;
    this.guessAcceleration(marble, ax, ay);

    // A heap can squeeze a marble harder than the solver can push back.
    const limit = (COURSE_WIDTH_PX - marble.radius) / 2;
    if (!this.parts.passPortals(marble) && Math.abs(marble.x) <= limit) return;
    marble.x = clamp(marble.x, -limit, limit);
    body.setPosition({ x: metres(marble.x), y: metres(marble.y) });
  }

  /** A good guess keeps a marble on one segment of the track for the whole of a fall or a ramp. */
  private guessAcceleration(marble: Marble, ax: number, ay: number): void {
    const { felt } = marble;
    const isNear = (x: number, y: number) => Math.abs(ax - x) + Math.abs(ay - y) < STEADY;
    if (!isNear(felt.x, felt.y)) {
      marble.ax = 0;
      marble.ay = length(marble.vx, marble.vy) < HEAPED_SPEED ? 0 : this.world.gravity;
    } else if (!isNear(marble.ax, marble.ay)) {
      marble.ax = ax;
      marble.ay = ay;
    }
    felt.x = ax;
    felt.y = ay;
  }
}
