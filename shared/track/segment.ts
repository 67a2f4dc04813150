import { TICK_SECONDS } from './ticks.ts';

/** The units that an axis counts in, and how far the track may stray from the sim along it. */
export interface Scale {
  position: number;
  velocity: number;
  acceleration: number;
  tolerance: number;
}

export const PIXELS: Scale = { position: 0.25, velocity: 1, acceleration: 1, tolerance: 0.5 };
export const RADIANS: Scale = {
  position: 1 / 128,
  velocity: 1 / 32,
  acceleration: 1 / 8,
  tolerance: 0.02,
};

/** What a motion record says about one axis. Its numbers are differences from the prediction. */
export const Change = {
  none: 0,
  /** Position and velocity follow. */
  steer: 1,
  /** The same, after turning the predicted velocity round: a bounce costs small numbers. */
  bounce: 2,
  /** Position, velocity and acceleration follow. */
  accelerate: 3,
} as const;

/** Motion along one axis at constant acceleration, in whole units, from `tick` onwards. */
export class Segment {
  readonly scale: Scale;
  tick = 0;
  position = 0;
  velocity = 0;
  acceleration = 0;

  constructor(scale: Scale) {
    this.scale = scale;
  }

  /** The sim adds to velocity before it moves, so its parabola has t(t + dt)/2 for t²/2. */
  positionAt(tick: number): number {
    const { scale } = this;
    const t = (tick - this.tick) * TICK_SECONDS;
    const gained = (this.acceleration * scale.acceleration * (t + TICK_SECONDS)) / 2;
    return this.position * scale.position + (this.velocity * scale.velocity + gained) * t;
  }

  velocityAt(tick: number): number {
    const t = (tick - this.tick) * TICK_SECONDS;
    return this.velocity * this.scale.velocity + this.acceleration * this.scale.acceleration * t;
  }

  /** Starts over from what it predicts for `tick`. */
  rebase(tick: number): void {
    const position = nearestWhole(this.positionAt(tick) / this.scale.position);
    this.velocity = nearestWhole(this.velocityAt(tick) / this.scale.velocity);
    this.position = position;
    this.tick = tick;
  }

  /** Applies a change whose numbers start at `numbers[at]`, and says where the next ones start. */
  apply(tick: number, change: number, numbers: readonly number[], at: number): number {
    if (change === Change.none) return at;
    this.rebase(tick);
    if (change === Change.bounce) this.velocity = 0 - this.velocity;
    this.position += unzigzag(numbers[at] ?? 0);
    this.velocity += unzigzag(numbers[at + 1] ?? 0);
    if (change === Change.accelerate) this.acceleration += unzigzag(numbers[at + 2] ?? 0);
    return at + numbersIn(change);
  }
}

export const numbersIn = (change: number): number =>
  change === Change.none ? 0 : change === Change.accelerate ? 3 : 2;

/** Never −0, which V8 keeps as a fraction, and so then all the numbers that share a field or a list with it. */
export const nearestWhole = (value: number): number => Math.round(value) || 0;

/** Folds the sign into the lowest bit, so that what is near 0 stays small. */
export const zigzag = (n: number): number => (n < 0 ? -2 * n - 1 : 2 * n + 0);
export const unzigzag = (n: number): number => (n % 2 === 1 ? -(n + 1) / 2 : n / 2);
