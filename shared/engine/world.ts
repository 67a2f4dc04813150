import type { Random } from '../math/random.ts';
import { atan2 } from '../math/trig.ts';
import { type EventOf, NOBODY } from '../track/events.ts';
import type { ArenaLook } from '../track/look.ts';
import type { TrackWriter } from '../track/writer.ts';
import { Arena, isFloor, type Wall } from './arena.ts';
import { Ball } from './ball.ts';
import { type Body, nearestOf } from './body.ts';
import { Chamber, type ChamberPlan } from './chamber.ts';
import { Energy } from './energy/energy.ts';
import { knockOutFallen } from './health.ts';
import { ARENA_RADIUS_PX } from './layout/layout-schema.ts';
import type { PartPlan } from './layout/plans.ts';
import { Neighbours } from './neighbours.ts';
import { drainOvertime } from './overtime.ts';
import { Furnishing } from './parts/furnishing.ts';
import { Marbles } from './parts/marbles.ts';
import { OutlinedArena } from './parts/outlined-arena.ts';
import { Physics } from './physics.ts';
import {
  type Filming,
  recordBall,
  recordBody,
  recordScenery,
  recordShot,
  recordZone,
} from './recorder.ts';
import { WORK } from './rules/allowance.ts';
import type { ArenaLayout, Content } from './rules/content.ts';
import { RuleEngine } from './rules/engine.ts';
import type { Scenery } from './scenery.ts';
import type { Scoring } from './scoring.ts';
import { Shot } from './shot.ts';
import { resolveShot } from './shot-contacts.ts';
import { flyShot } from './shot-flight.ts';
import { easeSpin } from './spin.ts';
import { expireStatuses } from './statuses.ts';
import { endDash, steer } from './steering.ts';
import type { Material } from './wall-bodies.ts';
import { pullTowardsWells } from './wells.ts';
import type { Zone } from './zone.ts';

/** The laws that a mode chooses for its world. */
export interface WorldPlan {
  arena: ArenaLook;
  /** What stands in it, and its shape. It is enlarged to fill `arena`. */
  layout?: ArenaLayout;
  /** Of the arena, in radians a second. */
  spin?: number;
  /** Pixels a second, each second. */
  gravity: number;
  material: Material;
  energySystems: boolean;
  overtime: boolean;
  /** Whoever is knocked out gets straight back up. */
  immortal?: boolean;
  /** If the last fighters go down together, one of them gets back up. */
  decisive?: boolean;
  /** What a fighter starts with, in place of the usual 100. */
  health?: number;
  /** As in the first release: work has no limit, and the track says less of weapons and blows. */
  firstEdition?: boolean;
}

/** Everything in the arena, and the order in which a step happens to it. */
export class World {
  readonly plan: WorldPlan;
  readonly content: Content;
  readonly random: Random;
  /** Absent when only the result is wanted. */
  readonly track: TrackWriter | undefined;
  readonly arena: Arena;
  readonly furnishing: Furnishing | undefined;
  readonly chambers: Chamber[] = [];
  /** All that stands in the arena, the chambers included. A mode may add to it. */
  readonly scenery: Scenery[] = [];
  readonly energy: Energy | undefined;
  readonly rules: RuleEngine = new RuleEngine(this);
  readonly neighbours = new Neighbours();
  readonly tally = { hits: 0, parries: 0 };
  /** The side that first hurt a fighter of another. */
  firstBlood: number | undefined;

  tick = 0;
  gravity: number;
  /** Once the match is decided the balls bounce on, but nothing more can happen to them. */
  fighting = true;
  /** Only in the card run, and in targets. */
  scoring: Scoring | undefined;
  /** Only in a race. */
  filming: Filming | undefined;
  /** Hears a ball meet a wall or another ball. */
  onContact: ((ball: Ball, other: Ball | Wall) => void) | undefined;
  // Replaced, never changed, so that a loop over one survives whatever it sets off.
  balls: readonly Ball[] = [];
  shots: readonly Shot[] = [];
  zones: readonly Zone[] = [];

  private readonly physics: Physics;
  private fighters = 0;
  private nextId = 0;
  /** Shots' ids are used again, to keep them one byte long; not in the tick that frees them. */
  private readonly freeIds: number[] = [];
  private readonly freedIds: number[] = [];

  constructor(plan: WorldPlan, content: Content, random: Random, track?: TrackWriter) {
    this.plan = plan;
    this.content = content;
    this.random = random;
    this.track = track;
    this.gravity = plan.gravity;
    const { arena, layout } = plan;
    this.arena = layout?.outline
      ? new OutlinedArena(arena, layout.outline, arena.radius / ARENA_RADIUS_PX)
      : new Arena(arena);
    this.arena.spin = plan.spin ?? 0;
    this.physics = new Physics(this.arena, plan.material);
    this.furnishing = layout && new Furnishing(this, this.physics.world, layout);
    this.physics.furnishing = this.furnishing;
    this.energy = plan.energySystems ? new Energy(random) : undefined;
  }

  /** What each fighter's allowance gains in a step. A card run is short, and its point is to run away. */
  get workShare(): number {
    return this.plan.firstEdition || this.scoring
      ? Infinity
      : WORK.perStep / Math.max(1, this.fighters);
  }

  step(): void {
    this.tick++;
    this.moveBalls();
    for (const shot of this.shots) flyShot(this, shot);
    this.furnishing?.step();
    this.neighbours.meet(this);
    for (const shot of this.shots) resolveShot(this, shot);
    for (const zone of this.zones) zone.step(this);
    pullTowardsWells(this);
    if (!this.fighting) return;

    this.rules.step();
    for (const ball of this.balls) expireStatuses(this, ball);
    if (this.plan.overtime) drainOvertime(this);
    this.rules.settle();
    knockOutFallen(this);
  }

  /** Closes the tick on the track, once the mode has had its say too. */
  record(): void {
    const { track } = this;
    if (this.freedIds.length > 0) this.freeIds.push(...this.freedIds.splice(0));
    this.recordScenery(this.arena);
    if (!this.filming || this.tick % this.filming.everyTicks === 0)
      for (const scenery of this.scenery)
        if (!scenery.still || scenery.id === NOBODY) this.recordScenery(scenery);
    if (!track) return;
    for (const ball of this.balls) recordBall(track, ball, this.plan);
    if (!track.sketch) {
      for (const shot of this.shots) recordShot(track, shot);
      for (const zone of this.zones) recordZone(track, zone);
    }
    track.endTick();
  }

  add(body: Ball | Shot | Zone, parent?: Body): void {
    if (body instanceof Ball) {
      body.id = this.nextId++;
      this.balls = plus(this.balls, body);
      this.neighbours.add(body);
      this.energy?.count(this.balls);
      if (body.summoner) body.allowance.summons++;
      else this.fighters++;
    } else {
      body.id = this.freeIds.pop() ?? this.nextId++;
      if (body instanceof Shot) this.shots = plus(this.shots, body);
      else this.zones = plus(this.zones, body);
      body.holder.allowance.shots++;
    }
    if (body.holder !== body || body.holder.summoner) body.holder.allowance.work -= WORK.perBody;
    if (body instanceof Ball || !this.track?.sketch)
      body.seen = this.track?.spawn(body.id, body.look, parent?.alive ? parent.id : NOBODY);
    this.rules.fire('start', body);
  }

  addChamber(plan: ChamberPlan): Chamber {
    const chamber = new Chamber(plan);
    this.chambers.push(chamber);
    this.scenery.push(chamber);
    this.physics.addWalls(chamber);
    return chamber;
  }

  /** Lays out a course, for a mode that must not load planck itself. */
  addCourse(plans: readonly PartPlan[]): Marbles {
    return new Marbles(this, plans);
  }

  removeScenery(scenery: Scenery): void {
    this.scenery.splice(this.scenery.indexOf(scenery), 1);
    this.track?.emit({ kind: 'remove', id: scenery.id, how: 'pop' });
  }

  remove(body: Body, how: EventOf<'remove'>['how']): void {
    if (!body.alive) return;
    body.alive = false;
    if (this.track && body.seen) {
      recordBody(this.track, body, this.plan);
      this.track.emit({ kind: 'remove', id: body.id, how });
    }
    if (body instanceof Ball) {
      this.removeBall(body);
      return;
    }
    if (body instanceof Shot) {
      this.shots = without(this.shots, body);
      if (body.flight.thrown) body.owner.thrown--;
    } else {
      this.zones = without(this.zones, body as Zone);
    }
    body.holder.allowance.shots--;
    this.freedIds.push(body.id);
    this.rules.fire('death', body);
  }

  /** Makes a shot fight for another ball. */
  handOver(shot: Shot, to: Ball): void {
    shot.owner.allowance.shots--;
    to.allowance.shots++;
    shot.owner = to;
    shot.side = to.side;
  }

  nearestEnemy(body: Body): Ball | undefined {
    return nearestOf(this.balls, body, (ball) => ball.side !== body.side);
  }

  /** It takes its id late, so that the fighters have the first ones. */
  private recordScenery(scenery: Scenery): void {
    const { track } = this;
    // Numbered even without a track: ids decide some ties, and recording must change nothing.
    if (scenery.id === NOBODY) scenery.id = this.nextId++;
    if (!track) return;
    scenery.seen ??= track.spawn(scenery.id, scenery.look, NOBODY);
    // A race is charted by where its marbles are.
    if (!track.sketch || this.filming) recordScenery(track, scenery, scenery.seen, this.filming);
    else if (scenery.seen.side !== scenery.side) track.show(scenery.seen, 'side', scenery.side);
  }

  private removeBall(ball: Ball): void {
    this.balls = without(this.balls, ball);
    this.neighbours.remove(ball);
    this.physics.remove(ball);
    this.energy?.count(this.balls);
    if (ball.summoner) ball.allowance.summons--;
    else this.fighters--;
    for (const other of this.balls) if (other.summoner === ball) this.remove(other, 'pop');
  }

  private moveBalls(): void {
    for (const ball of this.balls) {
      if (ball.driven) continue;
      steer(this, ball);
      if (ball.hasWeapon) easeSpin(ball);
    }
    for (const { ball, other } of this.physics.step(this.balls)) {
      if (other instanceof Ball) this.bump(ball, other);
      else this.bounce(ball, other);
      this.onContact?.(ball, other);
    }
    this.arena.step();
    for (const chamber of this.chambers) chamber.step();
    for (const ball of this.balls) {
      const floorY = this.furnishing?.supports(ball) ? ball.y + ball.radius : this.arena.radius;
      if (ball.bounces && this.energy?.step(ball, floorY)) {
        this.track?.emit({ kind: 'hop', id: ball.id });
      }
    }
  }

  private bump(a: Ball, b: Ball): void {
    if (a.bounces && b.bounces) this.energy?.bump(a, b);
    this.calm(a);
    this.calm(b);
    this.track?.emit({ kind: 'bump', a: a.id, b: b.id });
    if (a.side === b.side) return;
    this.rules.fire('bump', a, b);
    this.rules.fire('bump', b, a);
  }

  private bounce(ball: Ball, wall: Wall): void {
    if (ball.bounces) this.energy?.wall(ball, wall);
    this.calm(ball);
    this.track?.emit({ kind: 'wall', id: ball.id, normal: atan2(wall.ny, wall.nx) });
    this.rules.fire('wall', ball);
    if (isFloor(wall)) this.rules.fire('floor', ball);
  }

  /** Any contact ends a dash, and takes back what the solver has gained past the top speed. */
  private calm(ball: Ball): void {
    if (this.energy) endDash(ball);
  }
}

const plus = <T>(list: readonly T[], item: T): T[] => list.toSpliced(list.length, 0, item);
const without = <T>(list: readonly T[], item: T): T[] => list.toSpliced(list.indexOf(item), 1);
