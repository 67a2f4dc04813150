import { length } from '../math/trig.ts';
import { TICK_SECONDS } from '../track/ticks.ts';
import type { Arena, Wall } from './arena.ts';
import { Ball } from './ball.ts';
import type { Furnishing } from './parts/furnishing.ts';
import { OBSTACLE, Part } from './parts/part.ts';
import * as planck from './planck.ts';
import { type Material, metres, PIXELS_PER_METRE, WallBodies } from './wall-bodies.ts';

/** Balls that settle touch all the time: a knock must change a velocity by this much, in px/s. */
const FAINTEST_KNOCK = 90;

/** A contact that has just begun. */
export interface Collision {
  ball: Ball;
  other: Ball | Wall;
}

interface Solid {
  body: planck.Body;
  radius: number;
  density: number;
}

/**
 * Moves the balls. planck solves every contact, but a ball in free flight needs no solver: it is
 * switched off in planck and integrated here in the same way, which is most balls on most steps.
 * No ball gets to the middle of a wall or of another ball in one step, so nothing can tunnel and
 * continuous collision stays off.
 */
export class Physics {
  readonly world = new planck.World({ continuousPhysics: false, allowSleep: false });
  furnishing: Furnishing | undefined;

  private readonly arena: Arena;
  private readonly material: Material;
  private readonly walls: WallBodies[] = [];
  private readonly solids = new Map<Ball, Solid>();
  private solving: Ball[] = [];
  private collisions: Collision[] = [];

  constructor(arena: Arena, material: Material) {
    this.arena = arena;
    this.material = material;
    this.addWalls(arena);
    // planck is locked inside its callbacks, so contacts are only noted here.
    this.world.on('begin-contact', (contact) => this.note(contact));
  }

  addWalls(polygon: Arena): void {
    this.walls.push(new WallBodies(this.world, polygon, this.material));
  }

  /** Advances one tick, and gives the contacts that began in it, in planck's fixed order. */
  step(balls: readonly Ball[]): readonly Collision[] {
    if (this.collisions.length > 0) this.collisions = [];
    let touching: Ball[] | undefined;
    for (const ball of balls) {
      if (ball.driven) continue;
      ball.vx += ball.ax * TICK_SECONDS;
      ball.vy += ball.ay * TICK_SECONDS;
      ball.spin += ball.spinUp * TICK_SECONDS;
      if (ball.crowded || this.reachesWall(ball)) {
        (touching ??= []).push(ball);
      } else {
        ball.x += ball.vx * TICK_SECONDS;
        ball.y += ball.vy * TICK_SECONDS;
        ball.angle += ball.spin * TICK_SECONDS;
        // The smallest and fastest would pass a wall's face before the solver saw them.
        const leaps = ball.speed * TICK_SECONDS > ball.radius;
        if (leaps && this.arena.depthOf(ball) <= 0) this.holdIn(ball);
      }
    }
    if (touching || this.solving.length > 0 || this.hinged) this.solve(touching ?? []);
    return this.collisions;
  }

  remove(ball: Ball): void {
    const solid = this.solids.get(ball);
    if (solid) this.world.destroyBody(solid.body);
    this.solids.delete(ball);
  }

  private get hinged(): boolean {
    return this.furnishing !== undefined && this.furnishing.parts.hinged.length > 0;
  }

  private reachesWall(ball: Ball): boolean {
    for (const { polygon } of this.walls) if (polygon.reaches(ball, ball.radius)) return true;
    return this.furnishing !== undefined && this.furnishing.reaches(ball);
  }

  private solve(balls: Ball[]): void {
    for (const ball of this.solving) {
      if (!balls.includes(ball)) this.solids.get(ball)?.body.setActive(false);
    }
    this.solving = balls;
    if (balls.length === 0 && !this.hinged) return;

    for (const walls of this.walls) walls.refresh();
    this.furnishing?.parts.load();
    const bodies = balls.map((ball) => this.load(ball));
    this.world.step(TICK_SECONDS);
    if (this.material.restitution < 1) {
      this.collisions = this.collisions.filter(({ ball }) => this.knockOn(ball) > FAINTEST_KNOCK);
    }
    balls.forEach((ball, i) => this.unload(bodies[i] as planck.Body, ball));
    for (const { traveller: ball, nx, ny } of this.furnishing?.parts.settleTouches() ?? []) {
      // A seesaw can touch the arena's own walls too.
      if (ball instanceof Ball)
        this.collisions.push({ ball, other: { of: this.arena, nx, ny, distance: 0 } });
    }
  }

  /** By how much the solver has changed a ball's velocity. */
  private knockOn(ball: Ball): number {
    const { x, y } = this.bodyOf(ball).getLinearVelocity();
    return length(x * PIXELS_PER_METRE - ball.vx, y * PIXELS_PER_METRE - ball.vy);
  }

  private load(ball: Ball): planck.Body {
    const body = this.bodyOf(ball);
    body.setTransform({ x: metres(ball.x), y: metres(ball.y) }, 0);
    body.setLinearVelocity({ x: metres(ball.vx), y: metres(ball.vy) });
    body.setAngularVelocity(ball.spin);
    body.setActive(true);
    return body;
  }

  private unload(body: planck.Body, ball: Ball): void {
    const position = body.getPosition();
    const velocity = body.getLinearVelocity();
    ball.x = position.x * PIXELS_PER_METRE;
    ball.y = position.y * PIXELS_PER_METRE;
    ball.vx = velocity.x * PIXELS_PER_METRE;
    ball.vy = velocity.y * PIXELS_PER_METRE;
    ball.spin = body.getAngularVelocity();
    ball.angle += ball.spin * TICK_SECONDS;
    // A heavy crowd can squeeze a ball harder than the solver can push back.
    this.holdIn(ball);
  }

  private holdIn(ball: Ball): void {
    if (this.arena.sealed) this.arena.keepInside(ball, ball.radius / 2);
  }

  private bodyOf(ball: Ball): planck.Body {
    const { radius } = ball;
    const density = ball.stats.now.weight;
    const known = this.solids.get(ball);
    if (known?.radius === radius && known.density === density) return known.body;

    this.remove(ball);
    const body = this.world.createBody({ type: 'dynamic', active: false, userData: ball });
    const giant = radius > (this.furnishing?.giantRadius ?? Infinity);
    const filter = giant ? { filterMaskBits: ~OBSTACLE } : {};
    body.createFixture(new planck.Circle(metres(radius)), { ...this.material, ...filter, density });
    this.solids.set(ball, { body, radius, density });
    return body;
  }

  private note(contact: planck.Contact): void {
    // planck lists a polygon before a circle, and its normal points from the first to the second.
    const first = contact.getFixtureA().getBody().getUserData() as Ball | Wall | Part;
    const ball = contact.getFixtureB().getBody().getUserData() as Ball | Part;
    if (first instanceof Part || ball instanceof Part) return;
    if (first instanceof Ball) this.collisions.push({ ball: first, other: ball });
    else if (first.of.sealed) this.collisions.push({ ball, other: first });
    else {
      // A thin wall has two faces and two ends, and shares each corner with a neighbour.
      const noted = this.collisions.some(
        (known) => known.ball === ball && 'of' in known.other && known.other.of === first.of,
      );
      const normal = contact.getWorldManifold(null)?.normal;
      if (normal && !noted)
        this.collisions.push({ ball, other: { ...first, nx: normal.x, ny: normal.y } });
    }
  }
}
