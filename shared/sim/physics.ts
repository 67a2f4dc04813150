import { atan2 } from '../math/trig.ts';
import { TICK_SECONDS } from '../track/ticks.ts';
import type { Arena, Wall } from './arena.ts';
import { Ball } from './ball.ts';
import * as planck from './planck.ts';

const PIXELS_PER_METRE = 64;
const WALL_THICKNESS_PX = 200;
/** planck's polygons have a skin of 0.01 m, by which each wall is set back. */
const WALL_SKIN_PX = 0.64;
const metres = (pixels: number): number => pixels / PIXELS_PER_METRE;

export interface Material {
  restitution: number;
  friction: number;
}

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
 * Walls are far thicker, and balls far wider, than a step is long, so nothing can tunnel and
 * continuous collision stays off.
 */
export class Physics {
  private readonly world = new planck.World({ continuousPhysics: false, allowSleep: false });
  private readonly arena: Arena;
  private readonly material: Material;
  private readonly wallBodies: { wall: Wall; body: planck.Body }[];
  private readonly solids = new Map<Ball, Solid>();
  private solving: Ball[] = [];
  private readonly collisions: Collision[] = [];
  private wallsMoved = false;

  constructor(arena: Arena, material: Material) {
    this.arena = arena;
    this.material = material;
    this.wallBodies = arena.walls.map((wall) => ({ wall, body: this.createWall(wall) }));
    this.placeWalls();
    // planck is locked inside its callbacks, so contacts are only noted here.
    this.world.on('begin-contact', (contact) => this.note(contact));
  }

  /** Advances one tick, and gives the contacts that began in it, in planck's fixed order. */
  step(balls: readonly Ball[]): readonly Collision[] {
    if (this.collisions.length > 0) this.collisions.length = 0;
    this.wallsMoved ||= this.arena.moving;
    let touching: Ball[] | undefined;
    for (const ball of balls) {
      ball.vx += ball.ax * TICK_SECONDS;
      ball.vy += ball.ay * TICK_SECONDS;
      ball.spin += ball.spinUp * TICK_SECONDS;
      if (ball.crowded || this.arena.reaches(ball, ball.radius)) {
        (touching ??= []).push(ball);
      } else {
        ball.x += ball.vx * TICK_SECONDS;
        ball.y += ball.vy * TICK_SECONDS;
        ball.angle += ball.spin * TICK_SECONDS;
      }
    }
    if (touching || this.solving.length > 0) this.solve(touching ?? []);
    return this.collisions;
  }

  remove(ball: Ball): void {
    const solid = this.solids.get(ball);
    if (solid) this.world.destroyBody(solid.body);
    this.solids.delete(ball);
  }

  private solve(balls: Ball[]): void {
    for (const ball of this.solving) {
      if (!balls.includes(ball)) this.solids.get(ball)?.body.setActive(false);
    }
    this.solving = balls;
    if (balls.length === 0) return;

    if (this.wallsMoved) this.placeWalls();
    const bodies = balls.map((ball) => this.load(ball));
    this.world.step(TICK_SECONDS);
    balls.forEach((ball, i) => this.unload(bodies[i] as planck.Body, ball));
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
    this.arena.keepInside(ball, ball.radius / 2);
  }

  private bodyOf(ball: Ball): planck.Body {
    const { radius } = ball;
    const density = ball.stats.now.weight;
    const known = this.solids.get(ball);
    if (known?.radius === radius && known.density === density) return known.body;

    this.remove(ball);
    const body = this.world.createBody({ type: 'dynamic', active: false, userData: ball });
    body.createFixture(new planck.Circle(metres(radius)), { ...this.material, density });
    this.solids.set(ball, { body, radius, density });
    return body;
  }

  /** The body's origin is the middle of the wall's face, with the arena on its −y side. */
  private createWall(wall: Wall): planck.Body {
    const longest = Math.max(...this.arena.walls.map(({ distance }) => distance));
    const halfLength = metres(2 * longest + WALL_THICKNESS_PX);
    const centre = { x: 0, y: metres(WALL_THICKNESS_PX / 2 + WALL_SKIN_PX) };
    const shape = new planck.Box(halfLength, metres(WALL_THICKNESS_PX / 2), centre);
    const body = this.world.createBody({ userData: wall });
    body.createFixture(shape, this.material);
    return body;
  }

  private placeWalls(): void {
    const { spin, closing, moving } = this.arena;
    for (const { wall, body } of this.wallBodies) {
      const x = metres(-wall.nx * wall.distance);
      const y = metres(-wall.ny * wall.distance);
      body.setType(moving ? 'kinematic' : 'static');
      body.setTransform({ x, y }, atan2(wall.nx, -wall.ny));
      body.setAngularVelocity(spin);
      body.setLinearVelocity({
        x: metres(wall.nx * closing) - spin * y,
        y: metres(wall.ny * closing) + spin * x,
      });
    }
    this.wallsMoved = moving;
  }

  private note(contact: planck.Contact): void {
    const a = contact.getFixtureA().getBody().getUserData() as Ball | Wall;
    const b = contact.getFixtureB().getBody().getUserData() as Ball | Wall;
    if (a instanceof Ball) this.collisions.push({ ball: a, other: b });
    else if (b instanceof Ball) this.collisions.push({ ball: b, other: a });
  }
}
