import { length } from '../../math/trig.ts';
import { TICK_SECONDS, toTicks } from '../../track/ticks.ts';
import type { Point, Wall } from '../arena.ts';
import type { Ball } from '../ball.ts';
import type { Body } from '../body.ts';
import { foot } from '../layout/geometry.ts';
import { ARENA_RADIUS_PX } from '../layout/layout-schema.ts';
import { plansOf, wallAround, type PartPlan } from '../layout/plans.ts';
import { startingSpots, gapFrom } from '../layout/starting-spots.ts';
import type * as planck from '../planck.ts';
import { lookUp } from '../rules/catalog.ts';
import type { ArenaLayout } from '../rules/content.ts';
import { afflict } from '../statuses.ts';
import type { World } from '../world.ts';
import { DistanceMap } from './distance-map.ts';
import { OutlinedArena } from './outlined-arena.ts';
import { Part } from './part.ts';
import { Parts } from './parts.ts';

/** In an arena of a duel's size, a larger ball rolls over all but the outline, or it would be wedged. */
const GIANT_RADIUS_PX = 19;
const DOSE_TICKS = toTicks(1);
/** A ball can be settling on a part only if it rises and falls more slowly than this, this near it. */
const SETTLING = { speed: 130, gapPx: 20 };

/** How far a part moves from where it starts. */
function slideOf({ written, scale }: PartPlan): number {
  const [dx = 0, dy = 0] = ('slide' in written && written.slide?.by) || [];
  return length(dx, dy) * scale;
}

/** The parts of an arena, as a fight meets them. */
export class Furnishing {
  readonly parts: Parts<Ball>;
  /** Where a fighter can start. */
  readonly spots: readonly Point[];
  readonly giantRadius: number;
  private readonly world: World;
  /** From all that any solid part ever covers. */
  private readonly gaps: DistanceMap;
  private readonly nextDoses = new Map<Part, WeakMap<Ball, number>>();

  constructor(world: World, solver: planck.World, { outline, parts = [] }: ArenaLayout) {
    const { arena } = world;
    const scale = arena.radius / ARENA_RADIUS_PX;
    const plans = plansOf([{ parts: outline ? [wallAround(outline), ...parts] : parts }], scale);
    const made = plans.map((plan, i) => new Part(plan, outline !== undefined && i === 0));
    const outlined = arena instanceof OutlinedArena ? arena : undefined;
    this.world = world;
    this.parts = new Parts(world, solver, made);
    this.spots = startingSpots(plans, arena.radius, outlined?.loop);
    const { solids } = this.parts;
    this.gaps = new DistanceMap(arena.radius, (point) =>
      solids.reduce(
        (least, { plan }) => Math.min(least, gapFrom(plan, point) - slideOf(plan)),
        Infinity,
      ),
    );
    this.giantRadius = GIANT_RADIUS_PX * scale;
    if (outlined) outlined.refuge = this.spots[0] ?? outlined.refuge;
  }

  reaches(ball: Ball): boolean {
    if (ball.radius > this.giantRadius || this.gaps.exceeds(ball, ball.radius)) return false;
    for (const part of this.parts.solids) {
      if (!part.bounds && part.solid && part.gapTo(ball, ball.radius) < ball.radius) return true;
    }
    return false;
  }

  /** The face of a part that a body is within `margin` of, as a wall through the nearest point. */
  faceNear(body: Body, margin: number): Wall | undefined {
    if (this.gaps.exceeds(body, margin)) return undefined;
    for (const part of this.parts.solids) {
      if (!part.solid || part.gapTo(body, margin) >= margin) continue;
      const distance = length(body.x - foot.x, body.y - foot.y) || 1;
      const [nx, ny] = [(body.x - foot.x) / distance, (body.y - foot.y) / distance];
      return { of: this.world.arena, nx, ny, distance: -(foot.x * nx + foot.y * ny) - part.radius };
    }
    return undefined;
  }

  /** Whether a ball is low over a part, from which it may have to hop as from the floor. */
  supports(ball: Ball): boolean {
    if (Math.abs(ball.vy) > SETTLING.speed) return false;
    return this.faceNear(ball, ball.radius + SETTLING.gapPx) !== undefined;
  }

  /** Adds the zones' winds to what wells do. */
  blow(ball: Ball): void {
    const push = { x: 0, y: 0 };
    const { pace } = ball.stats.now;
    this.parts.addPush(ball, push);
    ball.pullX += push.x * pace * pace;
    ball.pullY += push.y * pace * pace;
  }

  step(): void {
    const { world, parts } = this;
    parts.advance(TICK_SECONDS);
    for (const ball of world.balls) this.admit(ball);
    for (const shot of world.shots) if (!shot.stuck && shot.flight.orbit === 0) this.admit(shot);
    if (world.fighting) for (const zone of parts.zones) this.dose(zone);
  }

  private admit(body: Body): void {
    if (this.parts.passPortals(body)) this.world.arena.keepInside(body, body.radius);
  }

  private dose(zone: Part): void {
    const { world } = this;
    const { written } = zone.plan;
    if (written.kind !== 'zone' || written.status === undefined) return;
    const due = this.nextDoses.get(zone) ?? new WeakMap<Ball, number>();
    this.nextDoses.set(zone, due);
    for (const ball of world.balls) {
      if (ball.summoner || world.tick < (due.get(ball) ?? 0) || !zone.holds(ball)) continue;
      const status = lookUp(world.content, 'statuses', written.status);
      due.set(ball, world.tick + DOSE_TICKS);
      afflict(world, ball, { status, stacks: 1, seconds: status.seconds, by: ball });
    }
  }
}
