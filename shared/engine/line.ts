import { cos, length, sin } from '../math/trig.ts';
import { TICK_SECONDS } from '../track/ticks.ts';
import type { Point } from './arena.ts';
import { Ball } from './ball.ts';
import { Body } from './body.ts';
import { Shot } from './shot.ts';
import { Zone, type ZonePlan } from './zone.ts';

/** A line is tied to a body at its end, and perhaps at its start too, or else points a fixed way. */
export type Ends =
  | { start: Point | Body; end: Body; leash: number }
  | { start: Point; end: { angle: number; length: number; spin: number } };

/** A taut leash draws its ends together at least this fast, in pixels a second. */
const REELING_SPEED = 80;
const FASTEST_TIED_SHOT = 700;

const isGone = ({ alive }: Body): boolean => !alive;

/** A zone that is long and thin: a laser, a thread, a chain or a rail. */
export class Line extends Zone {
  readonly ends: Ends;
  /** The bodies that it is tied to: its end's, and then its start's. */
  private readonly ties: readonly Body[];

  constructor(plan: ZonePlan, ends: Ends) {
    super(plan);
    this.ends = ends;
    const { start, end } = ends;
    this.ties = [end, start].filter((each) => each instanceof Body);
    if (!(end instanceof Body)) {
      this.angle = end.angle;
      this.spin = end.spin;
    }
    this.stretch();
  }

  override get still(): boolean {
    return this.spin === 0 && this.ties.length === 0;
  }

  override covers(other: Body): boolean {
    return this.gapTo(other) <= 0;
  }

  protected override get adrift(): boolean {
    return this.ties.some(isGone);
  }

  protected override move(): void {
    const { ends } = this;
    if (this.still) return;
    this.angle += this.spin * TICK_SECONDS;
    this.stretch();
    if ('leash' in ends) this.tug(ends.end, ends.leash);
  }

  private stretch(): void {
    const { start, end } = this.ends;
    this.x = start.x;
    this.y = start.y;
    this.dx = end instanceof Body ? end.x - start.x : cos(this.angle) * end.length;
    this.dy = end instanceof Body ? end.y - start.y : sin(this.angle) * end.length;
  }

  /** At full stretch the ends bounce back, as off a wall. A shot is too light to move a ball. */
  private tug(end: Body, leash: number): void {
    const span = length(this.dx, this.dy);
    if (span <= leash) return;
    const alongX = this.dx / span;
    const alongY = this.dy / span;
    const bodies = this.ties;
    const way = (body: Body) => (body === end ? 1 : -1);
    let parting = 0;
    for (const body of bodies) parting += way(body) * (body.vx * alongX + body.vy * alongY);
    if (parting <= -REELING_SPEED / 2) return;

    const flying = bodies.filter((body) => body instanceof Shot && !body.stuck);
    const held = flying.length > 0 ? flying : bodies.filter((body) => body instanceof Ball);
    const change = (parting + Math.max(parting, REELING_SPEED)) / held.length;
    for (const body of held) {
      body.vx -= way(body) * change * alongX;
      body.vy -= way(body) * change * alongY;
      if (body instanceof Ball) body.capSpeed();
      else body.scaleVelocity(Math.min(1, FASTEST_TIED_SHOT / body.speed));
    }
  }
}
