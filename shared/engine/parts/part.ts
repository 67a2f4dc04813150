import { clamp } from '../../math/easing.ts';
import { cos, DEGREE, length, sin } from '../../math/trig.ts';
import type { PartLook } from '../../track/look.ts';
import type { Point } from '../arena.ts';
import { distanceToBars, foot, reachOfBars } from '../layout/geometry.ts';
import { isSolid, type PartPlan } from '../layout/plans.ts';
import * as planck from '../planck.ts';
import { Scenery } from '../scenery.ts';
import { type Material, metres } from '../wall-bodies.ts';

/** planck's filter bit for the parts that a giant rolls over. */
export const OBSTACLE = 2;
/** A seesaw's weight for each pixel of its arms, in kilograms, and how quickly it comes to rest. */
const SEESAW = { massPerPx: 0.003, damping: { tilting: 1.5, turning: 0.1 } };

const fraction = (cycles: number): number => cycles - Math.floor(cycles);

/** A bar with round ends. planck rounds an edge by its radius, as it does a circle. */
function capsule([fromX = 0, fromY = 0, toX = 0, toY = 0]: number[], radius: number) {
  const from = { x: metres(fromX), y: metres(fromY) };
  if (fromX === toX && fromY === toY) return new planck.Circle(from, metres(radius));
  const edge = new planck.Edge(from, { x: metres(toX), y: metres(toY) });
  edge.m_radius = metres(radius);
  return edge;
}

/** One thing that stands in an arena or on a course. */
export class Part extends Scenery<PartLook> {
  readonly plan: PartPlan;
  /** It is the arena's outline, which stops giants too. */
  readonly bounds: boolean;
  /** The clock moves it. */
  readonly driven: boolean;
  /** Balls move it, so the solver says where it is. */
  readonly hinged: boolean;
  /** When something first met it, on the parts' clock. */
  touchedAt = Infinity;
  private readonly reach: number;
  private body: planck.Body | undefined;

  constructor(plan: PartPlan, bounds = false) {
    super(plan.look);
    const { written, look } = plan;
    this.plan = plan;
    this.bounds = bounds;
    this.x = plan.x;
    this.y = plan.y;
    this.hp = look.hits ?? 0;
    this.hinged = written.kind === 'seesaw';
    this.driven = written.kind === 'paddle' || ('slide' in written && written.slide !== undefined);
    this.still =
      !this.hinged && !this.driven && written.kind !== 'gate' && written.kind !== 'block';
    this.reach = reachOfBars(look.bars) + look.radius;
  }

  get solid(): boolean {
    return this.body !== undefined && this.gate === 0;
  }

  build(solver: planck.World, material: Material): void {
    const { look, hinged, driven } = this;
    if (!isSolid(look)) return;
    const position = { x: metres(this.x), y: metres(this.y) };
    const type = hinged ? 'dynamic' : driven ? 'kinematic' : 'static';
    const body = (this.body = solver.createBody({ type, position, userData: this }));
    // Parts never meet each other, or a seesaw would jam on a wall.
    const filter = { filterGroupIndex: -1, filterCategoryBits: this.bounds ? 1 : OBSTACLE };
    for (let i = 0; i < look.bars.length; i += 4)
      body.createFixture(capsule(look.bars.slice(i, i + 4), look.radius), {
        ...material,
        ...filter,
      });
    if (hinged) this.hinge(solver, body);
  }

  destroy(): void {
    this.body?.getWorld().destroyBody(this.body);
    this.body = undefined;
  }

  /** Puts it where it is at this time on the parts' clock. */
  poseAt(seconds: number): void {
    const { written, way, scale, x, y } = this.plan;
    if (written.kind === 'paddle') {
      // Its tips are no faster in a larger arena.
      this.spin = (written.spin * DEGREE * way) / scale;
      this.angle = this.spin * seconds;
    } else if (written.kind === 'gate' && written.waits) {
      const left = this.touchedAt + written.seconds - seconds;
      this.gate = Number(left <= 0);
      this.hp = Math.ceil(clamp(left, 0, written.seconds));
    } else if (written.kind === 'gate') {
      const { phase = 0, open = 0.5 } = written;
      this.gate = Number(fraction(seconds / written.seconds + phase) >= 1 - open);
    } else if ('slide' in written && written.slide) {
      const {
        by: [dx = 0, dy = 0],
        phase = 0,
      } = written.slide;
      const cycle = written.slide.seconds * scale;
      const through = 2 * fraction(seconds / cycle + phase);
      const [out, rate] = through < 1 ? [through, 2 / cycle] : [2 - through, -2 / cycle];
      this.x = x + dx * way * scale * out;
      this.y = y + dy * scale * out;
      this.vx = dx * way * scale * rate;
      this.vy = dy * scale * rate;
    }
  }

  /** Tells the solver where it is, before a step. */
  load(): void {
    const { body } = this;
    if (!body) return;
    if (body.isActive() !== this.solid) body.setActive(this.solid);
    if (!this.driven) return;
    body.setTransform({ x: metres(this.x), y: metres(this.y) }, this.angle);
    body.setLinearVelocity({ x: metres(this.vx), y: metres(this.vy) });
    body.setAngularVelocity(this.spin);
  }

  /** Takes a hinged part's turn from the solver, after a step. */
  unload(): void {
    this.angle = this.body?.getAngle() ?? 0;
    this.spin = this.body?.getAngularVelocity() ?? 0;
  }

  /** From its surface to a point, if that is less than `within`. It leaves `foot` on its middle line. */
  gapTo(point: Point, within: number): number {
    const dx = point.x - this.x;
    const dy = point.y - this.y;
    const range = this.reach + within;
    if (dx * dx + dy * dy > range * range) return Infinity;
    const c = this.angle === 0 ? 1 : cos(this.angle);
    const s = this.angle === 0 ? 0 : sin(this.angle);
    const distance = distanceToBars(this.look.bars, dx * c + dy * s, dy * c - dx * s);
    const { x, y } = foot;
    foot.x = this.x + x * c - y * s;
    foot.y = this.y + x * s + y * c;
    return distance - this.radius;
  }

  /** Whether a point is in a zone, or in a portal's mouth. */
  holds({ x, y }: Point): boolean {
    const { size } = this.look;
    if (!size) return length(x - this.x, y - this.y) <= this.radius;
    return 2 * Math.abs(x - this.x) <= (size[0] ?? 0) && 2 * Math.abs(y - this.y) <= (size[1] ?? 0);
  }

  private hinge(solver: planck.World, body: planck.Body): void {
    const { written } = this.plan;
    const tilt = (written.kind === 'seesaw' && written.tilt) || 0;
    const mass = (SEESAW.massPerPx * this.reach * this.look.bars.length) / 4;
    const span = metres(this.reach);
    body.setMassData({ mass, center: { x: 0, y: 0 }, I: (mass * span * span) / 3 });
    body.setAngularDamping(SEESAW.damping[tilt > 0 ? 'tilting' : 'turning']);
    body.setGravityScale(0);
    const limits = { enableLimit: tilt > 0, lowerAngle: -tilt * DEGREE, upperAngle: tilt * DEGREE };
    solver.createJoint(
      new planck.RevoluteJoint(limits, solver.createBody(), body, body.getPosition()),
    );
  }
}
