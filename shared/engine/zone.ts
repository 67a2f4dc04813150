import { clamp } from '../math/easing.ts';
import { atan2, length } from '../math/trig.ts';
import type { LineLook, ZoneLook } from '../track/look.ts';
import type { Ball } from './ball.ts';
import { Body, Contacts } from './body.ts';
import { nearest } from './sweep.ts';
import type { World } from './world.ts';

export interface ZonePlan {
  look: ZoneLook | LineLook;
  owner: Ball;
  /** Whose stats its formulas read. */
  maker: Ball;
  endsAt: number;
  follows?: Body;
  /** Enemy balls bounce off it. */
  solid?: boolean;
  /** How hard it draws enemies to its centre, in pixels a second, each second. */
  pull?: number;
}

/** A slower ball is only leaning on it, which viewers are not told of. */
const FAINTEST_BOUNCE = 30;

const nearby: Ball[] = [];

/** A circle that lasts, where it was put or around the body that it follows. */
export class Zone extends Body {
  readonly look: ZoneLook | LineLook;
  readonly pull: number;
  /** From (x, y) to its other end. Only a line has any length. */
  dx = NaN;
  dy = NaN;
  /** It is still, and the track has been told where. */
  settled = false;
  protected readonly visitors = new Contacts();
  // Copied from the plan, whose many shapes make it slow to read on every step.
  private readonly owner: Ball;
  private readonly madeBy: Ball;
  private readonly endsAt: number;
  private readonly follows: Body | undefined;
  private readonly solid: boolean;

  constructor({ look, owner, maker, endsAt, follows, solid = false, pull = 0 }: ZonePlan) {
    super();
    this.look = look;
    this.owner = owner;
    this.madeBy = maker;
    this.endsAt = endsAt;
    this.follows = follows;
    this.solid = solid;
    this.pull = pull;
    this.side = owner.side;
    this.radius = look.radius;
    this.dx = this.dy = 0;
  }

  override get holder(): Ball {
    return this.owner;
  }

  override get maker(): Ball {
    return this.madeBy;
  }

  /** It stays where it was put. */
  get still(): boolean {
    return !this.follows;
  }

  step(world: World): void {
    this.move();
    this.meet(world);
    if (world.tick >= this.endsAt || this.adrift) world.remove(this, 'fade');
  }

  /** What it was tied to has gone. */
  protected get adrift(): boolean {
    return this.follows?.alive === false;
  }

  protected move(): void {
    const { follows } = this;
    if (!follows) return;
    this.x = follows.x;
    this.y = follows.y;
    this.vx = follows.vx;
    this.vy = follows.vy;
    this.ax = follows.ax;
    this.ay = follows.ay;
  }

  protected meet(world: World): void {
    const count = world.neighbours.along(this, nearby);
    for (let i = 0; i < count; i++) {
      const ball = nearby[i] as Ball;
      if (ball.side === this.side || !this.covers(ball)) continue;
      if (this.solid) this.repel(world, ball);
      if (this.visitors.begins(ball, world.tick)) this.greet(world, ball);
    }
  }

  protected greet(world: World, enemy: Ball): void {
    world.rules.fire('enter', this, enemy);
    world.rules.fire('enter', enemy, this.holder);
  }

  /** Between its surface and a body's. It is `compare` for a point, which is quicker, and fills in its own side of `nearest`. */
  protected gapTo(body: Body): number {
    const { x, y, dx, dy } = this;
    const squared = dx * dx + dy * dy;
    const along = squared > 0 ? clamp((dx * (body.x - x) + dy * (body.y - y)) / squared, 0, 1) : 0;
    nearest.ax = x + dx * along;
    nearest.ay = y + dy * along;
    return length(nearest.ax - body.x, nearest.ay - body.y) - this.radius - body.radius;
  }

  private repel(world: World, ball: Ball): void {
    const overlap = -this.gapTo(ball);
    const distance = length(ball.x - nearest.ax, ball.y - nearest.ay);
    if (distance === 0) return;
    const nx = (ball.x - nearest.ax) / distance;
    const ny = (ball.y - nearest.ay) / distance;
    ball.x += nx * overlap;
    ball.y += ny * overlap;
    if (world.arena.sealed) world.arena.keepInside(ball, ball.radius / 2);
    world.neighbours.noteMove(ball);
    const into = -(ball.vx * nx + ball.vy * ny);
    if (into <= 0) return;
    ball.vx += 2 * into * nx;
    ball.vy += 2 * into * ny;
    if (into > FAINTEST_BOUNCE)
      world.track?.emit({ kind: 'wall', id: ball.id, normal: atan2(ny, nx) });
  }
}
