import { Ball } from './ball.ts';
import type { Body } from './body.ts';
import type { World } from './world.ts';
import { Zone } from './zone.ts';

/** One of a pair. A ball or shot whose centre goes in comes out of the other, flying the same way. */
export class Portal extends Zone {
  twin: Portal = this;

  protected override meet(world: World): void {
    for (const ball of world.balls) if (this.holds(ball)) this.admit(world, ball);
    for (const shot of world.shots)
      if (!shot.stuck && shot.flight.orbit === 0 && this.holds(shot)) this.admit(world, shot);
  }

  private holds(body: Body): boolean {
    return Math.abs(body.x - this.x) <= this.radius && this.distanceTo(body) <= this.radius;
  }

  private admit(world: World, body: Body): void {
    const { twin } = this;
    if (!this.visitors.begins(body, world.tick)) return;
    // It must leave the other portal before that one can send it back.
    twin.visitors.begins(body, world.tick);
    world.track?.emit({ kind: 'passage', id: body.id, x: body.x, y: body.y });
    body.x += twin.x - this.x;
    body.y += twin.y - this.y;
    world.arena.keepInside(body, body.radius);
    if (body instanceof Ball) world.neighbours.noteMove(body);
    world.rules.fire('passage', body);
    if (body instanceof Ball && body.side !== this.side) twin.greet(world, body);
  }
}
