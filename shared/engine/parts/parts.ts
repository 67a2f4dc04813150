import type * as planck from '../planck.ts';
import { length } from '../../math/trig.ts';
import type { Point } from '../arena.ts';
import { isSolid } from '../layout/plans.ts';
import { metres } from '../wall-bodies.ts';
import type { World } from '../world.ts';
import { Part } from './part.ts';

const USUAL_KICK = 300;
const BELT_FRICTION = 1.5;

/** A ball, a shot or a marble. */
export interface Traveller extends Point {
  id: number;
  vx: number;
  vy: number;
}

/** A contact with a part that has just begun. The normal points away from the part. */
export interface Touch<T> {
  part: Part;
  traveller: T;
  nx: number;
  ny: number;
}

/** All the parts of one arena or course, and what they do to whatever meets them. */
export class Parts<T extends Traveller> {
  solids: readonly Part[];
  readonly zones: readonly Part[];
  /** The solver has to run on every step. */
  readonly hinged: readonly Part[];
  private readonly world: World;
  private readonly portals: readonly Part[];
  private readonly timed: readonly Part[];
  private readonly touches: Touch<T>[] = [];
  private seconds = 0;

  constructor(world: World, solver: planck.World, parts: readonly Part[]) {
    const styled = (style: string) => parts.filter(({ look }) => look.style === style);
    this.world = world;
    this.solids = parts.filter(({ look }) => isSolid(look));
    this.zones = styled('zone');
    this.portals = styled('portal');
    this.hinged = parts.filter(({ hinged }) => hinged);
    this.timed = [...parts.filter(({ driven }) => driven), ...styled('gate')];
    this.advance(0);
    for (const part of parts) {
      part.build(solver, world.plan.material);
      world.scenery.push(part);
    }
    solver.on('begin-contact', (contact) => this.note(contact));
  }

  /** Call it before the solver's step. */
  load(): void {
    for (const part of this.timed) part.load();
  }

  /** Call it after every step, whether or not the solver ran. */
  advance(seconds: number): void {
    this.seconds += seconds;
    for (const part of this.timed) part.poseAt(this.seconds);
    if (seconds > 0) for (const part of this.hinged) part.unload();
  }

  /** Carries out the contacts that began in the solver's last step, and gives them. */
  settleTouches(): Touch<T>[] {
    const touches = this.touches.splice(0);
    for (const touch of touches) {
      const { written } = touch.part.plan;
      touch.part.touchedAt = Math.min(touch.part.touchedAt, this.seconds);
      if (written.kind === 'bumper') this.kick(touch, written.kick ?? USUAL_KICK);
      else if (written.kind === 'block') this.crack(touch.part);
    }
    return touches;
  }

  /** Adds the acceleration that zones give a traveller to `push`. */
  addPush({ x, y, vx, vy }: T, push: Point): void {
    for (const zone of this.zones) {
      const { written, scale } = zone.plan;
      if (written.kind !== 'zone' || !zone.holds({ x, y })) continue;
      const { drag = 0, pull = 0 } = written;
      const [windX = 0, windY = 0] = zone.look.flow ?? [];
      const inwards = pull / Math.max(1, length(zone.x - x, zone.y - y));
      // Gravity is weaker in a larger arena, and so is all that competes with it.
      push.x += (windX + (zone.x - x) * inwards - drag * vx) / scale;
      push.y += (windY + (zone.y - y) * inwards - drag * vy) / scale;
    }
  }

  /** Takes a traveller through any portal that it is in, and says whether it did. */
  passPortals(traveller: Traveller): boolean {
    for (const portal of this.portals) {
      if (!portal.holds(traveller)) continue;
      const { id, x, y } = traveller;
      this.world.track?.emit({ kind: 'passage', id, x, y });
      traveller.x += portal.look.bars[2] ?? 0;
      traveller.y += portal.look.bars[3] ?? 0;
      return true;
    }
    return false;
  }

  private note(contact: planck.Contact): void {
    const first = contact.getFixtureA().getBody().getUserData();
    const second = contact.getFixtureB().getBody().getUserData();
    const part = first instanceof Part ? first : second;
    if (!(part instanceof Part)) return;
    const traveller = (part === first ? second : first) as T;
    const [beltSpeed] = part.look.flow ?? [];
    if (beltSpeed !== undefined) {
      contact.setFriction(BELT_FRICTION);
      contact.setTangentSpeed(-metres(beltSpeed));
    }
    // Two bars of one part meet a ball together at their corner.
    const last = this.touches.at(-1);
    const normal = contact.getWorldManifold(null)?.normal;
    if (!normal || (last?.part === part && last.traveller === traveller)) return;
    const way = part === first ? 1 : -1;
    this.touches.push({ part, traveller, nx: normal.x * way, ny: normal.y * way });
  }

  private kick({ part, traveller, nx, ny }: Touch<T>, speed: number): void {
    const short = Math.max(0, speed - (traveller.vx * nx + traveller.vy * ny));
    traveller.vx += nx * short;
    traveller.vy += ny * short;
    this.world.track?.emit({ kind: 'bump', a: traveller.id, b: part.id });
  }

  private crack(block: Part): void {
    if (--block.hp !== 0) return;
    block.destroy();
    this.solids = this.solids.filter((part) => part !== block);
    this.world.removeScenery(block);
  }
}
