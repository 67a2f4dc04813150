import type { ZoneLook } from '../track/look.ts';
import type { Ball } from './ball.ts';
import { Body, Contacts } from './body.ts';
import type { World } from './world.ts';

/** A circle that lasts, where it was put or around the body that it follows. */
export class Zone extends Body {
  readonly look: ZoneLook;
  private readonly owner: Ball;
  private readonly statsFrom: Ball;
  private readonly endsAt: number;
  private readonly follows: Body | undefined;
  private readonly visitors = new Contacts();

  constructor(look: ZoneLook, owner: Ball, endsAt: number, follows?: Body, maker = owner) {
    super();
    this.look = look;
    this.owner = owner;
    this.statsFrom = maker;
    this.endsAt = endsAt;
    this.follows = follows;
    this.side = owner.side;
    this.radius = look.radius;
  }

  override get holder(): Ball {
    return this.owner;
  }

  override get maker(): Ball {
    return this.statsFrom;
  }

  step(world: World): void {
    const { follows } = this;
    if (follows) {
      this.x = follows.x;
      this.y = follows.y;
      this.vx = follows.vx;
      this.vy = follows.vy;
      this.ax = follows.ax;
      this.ay = follows.ay;
    }
    const { x, y, radius } = this;
    for (const ball of world.balls) {
      const range = radius + ball.radius;
      if (Math.abs(ball.x - x) > range || Math.abs(ball.y - y) > range) continue;
      if (ball.side === this.side || this.distanceTo(ball) > range) continue;
      if (!this.visitors.begins(ball, world.tick)) continue;
      world.rules.fire('enter', this, ball);
      world.rules.fire('enter', ball, this.owner);
    }
    if (world.tick >= this.endsAt || follows?.alive === false) world.remove(this, 'fade');
  }
}
