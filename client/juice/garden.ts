import { clamp, lerp, progress } from '../../shared/math/easing.ts';
import type { Entity } from '../../shared/track/entity.ts';
import type { ArenaLook } from '../../shared/track/look.ts';
import { type Range, roll } from './range.ts';

const KINDS = ['🌾', '🌼', '🌱', '🌷', '☘️', '🌱', '🌷'];
const BACK_SIZE = [13, 19] as const;
/** Small enough never to hide a fighter. */
const FRONT_SIZE = [10, 13] as const;
const GAP_IN_CLUSTER = [6, 10] as const;
const GAP_BETWEEN_CLUSTERS = [20, 33] as const;
const WALL_CLEARANCE = 9;
const MOST_PLANTS = 80;
/** Its multiples spread evenly and never repeat. */
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
const GROW_SECONDS = 0.4;

/** Accelerations in rad/s², top rates in rad/s. */
const BRUSH = { acceleration: 80, topRate: 4, seconds: [0.2, 0.3] as Range };
const GUST = { acceleration: 200, topRate: 6, seconds: [0.1, 0.2] as Range };
const STIFFNESS = 60;
const MOTION_LEFT_AFTER_A_SECOND = 0.01;
const MAX_BEND = 1.2;
/** The longest step over which the stems' springs are stable. */
const MAX_STEP_SECONDS = 0.05;

const HARD_BRUSH_SPEED = 300;
const BRUSHES_SAFE = 5;
const BRUSHES_FATAL = 15;

export interface Plant {
  emoji: string;
  /** Along the floor, from its middle. */
  x: number;
  size: number;
  inFront: boolean;
  /** It is full grown at 1. */
  growth: number;
  bend: number;
  rate: number;
  push: { acceleration: number; topRate: number; seconds: number };
  brushes: number;
}

const floorHalfWidth = ({ look, radius }: Entity<ArenaLook>): number =>
  radius * Math.tan(Math.PI / look.sides) * (look.aspect ?? 1);

/** The plants along an arena's floor. */
export class Garden {
  readonly plants: Plant[] = [];
  readonly arena: Entity<ArenaLook>;

  /** Without `grown` they sprout, from left to right. */
  constructor(arena: Entity<ArenaLook>, grown: boolean) {
    this.arena = arena;
    // Nothing grows on a court, or on a floor that turns over.
    if (arena.look.sides !== 4 || (arena.look.aspect && !arena.look.planted)) return;
    // The same beds every time, so that plants stay put while a replay is scrubbed.
    let draws = 0;
    const next = (bounds: readonly [number, number]): number =>
      lerp(...bounds, (++draws * GOLDEN_RATIO) % 1);
    const edge = floorHalfWidth(arena) - WALL_CLEARANCE;
    for (
      let x = -edge;
      x < edge && this.plants.length < MOST_PLANTS;
      x += next(GAP_BETWEEN_CLUSTERS)
    ) {
      const count = Math.round(next([2, 3]));
      for (let i = 0; i < count && x < edge; i++) {
        const inFront = i === 1;
        this.plants.push({
          emoji: KINDS[this.plants.length % KINDS.length] ?? '',
          x,
          size: next(inFront ? FRONT_SIZE : BACK_SIZE),
          inFront,
          growth: grown ? 1 : -progress(x, -edge, edge),
          bend: 0,
          rate: 0,
          push: { acceleration: 0, topRate: 0, seconds: 0 },
          brushes: 0,
        });
        if (i < count - 1) x += next(GAP_IN_CLUSTER);
      }
    }
  }

  /** Where a point on the floor is, in the arena's own turning frame, on the stage. */
  place(x: number, height: number): { x: number; y: number } {
    const { arena } = this;
    const y = arena.radius - height;
    const [cos, sin] = [Math.cos(arena.angle), Math.sin(arena.angle)];
    return { x: arena.x + x * cos - y * sin, y: arena.y + x * sin + y * cos };
  }

  brush(mover: Entity): void {
    const { x, height } = this.locate(mover.x, mover.y);
    for (const plant of this.plants) {
      const touches = height - mover.radius < plant.size && Math.abs(plant.x - x) < mover.radius;
      if (!touches || plant.push.seconds > 0) continue;
      shove(plant, BRUSH, clamp(mover.vx / 150, -1, 1));
      if (Math.hypot(mover.vx, mover.vy) > HARD_BRUSH_SPEED) plant.brushes++;
    }
  }

  gust(at: { x: number; y: number }, radius: number, power: number): void {
    const { x, height } = this.locate(at.x, at.y);
    for (const plant of this.plants) {
      const distance = Math.hypot(plant.x - x, height);
      if (distance > radius) continue;
      shove(plant, GUST, Math.sign(plant.x - x) * lerp(1, 0.33, distance / radius) * power);
      if (distance < radius / 3) plant.brushes++;
    }
  }

  /** Gives the plants that were torn out, by rough treatment or by losing their floor. */
  advance(seconds: number): Plant[] {
    const step = Math.min(seconds, MAX_STEP_SECONDS);
    const edge = floorHalfWidth(this.arena);
    const torn: Plant[] = [];
    for (const plant of this.plants) {
      const { push } = plant;
      plant.growth = Math.min(1, plant.growth + seconds / GROW_SECONDS);
      if (push.seconds > 0) {
        plant.rate = clamp(plant.rate + push.acceleration * step, -push.topRate, push.topRate);
        push.seconds -= seconds;
        const risk = progress(plant.brushes, BRUSHES_SAFE, BRUSHES_FATAL) ** 3;
        if (push.seconds <= 0 && Math.random() < risk) torn.push(plant);
      }
      plant.rate =
        (plant.rate - plant.bend * STIFFNESS * step) * MOTION_LEFT_AFTER_A_SECOND ** step;
      plant.bend = clamp(plant.bend + plant.rate * step, -MAX_BEND, MAX_BEND);
      const rootless = Math.abs(plant.x) > edge || Math.abs(plant.x) < this.arena.gate / 2;
      if (rootless && !torn.includes(plant)) torn.push(plant);
    }
    for (const plant of torn) this.plants.splice(this.plants.indexOf(plant), 1);
    return torn;
  }

  private locate(x: number, y: number): { x: number; height: number } {
    const { arena } = this;
    const [dx, dy] = [x - arena.x, y - arena.y];
    const [cos, sin] = [Math.cos(arena.angle), Math.sin(arena.angle)];
    return { x: dx * cos + dy * sin, height: arena.radius - (dy * cos - dx * sin) };
  }
}

function shove({ push }: Plant, force: typeof BRUSH, strength: number): void {
  push.acceleration = force.acceleration * strength;
  push.topRate = force.topRate;
  push.seconds = roll(force.seconds);
}
