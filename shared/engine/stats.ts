import { clamp } from '../math/easing.ts';

const stat = (start: number, low: number, high: number, label: string, summary: string) => ({
  start,
  low,
  high,
  label,
  summary,
});

/** The stats that the sim itself reads. Content may declare any others, as its own counters. */
export const BUILT_IN_STATS = {
  maxHealth: stat(100, 1, 100_000, 'max health', 'Raising it heals by as much.'),
  size: stat(10, 4, 30, 'size', 'Radius, in pixels.'),
  weight: stat(1, 0.1, 100, 'weight', 'Density: the heavier ball gives way less.'),
  reach: stat(0, 0, 70, 'reach', 'How far the weapon sticks out, in pixels.'),
  width: stat(4, 2, 24, 'width', 'How thick the weapon is, in pixels.'),
  spin: stat(0.75, 0, 10, 'spin', 'Turns a second, which the ball eases back to.'),
  maxSpin: stat(1.5, 0, 10, 'max spin', 'The most turns a second, whatever happens.'),
  power: stat(1, 0, 1000, 'damage dealt', 'Multiplies the damage that it deals.'),
  vulnerability: stat(1, 0, 100, 'damage taken', 'Multiplies the damage that it takes.'),
  haste: stat(1, 0, 10, 'attack speed', 'Multiplies its spin and the pace of its `every` rules.'),
  pace: stat(1, 0.05, 1.5, 'pace', 'Multiplies how fast it flies and falls.'),
  gravity: stat(1, -2, 4, 'gravity', 'Multiplies the pull of gravity on it.'),
  cruise: stat(
    75,
    0,
    400,
    'cruising speed',
    'The speed of a unit that steers, in pixels a second.',
  ),
  ricochet: stat(0, 0, 50, 'ricochet', 'Extra wall bounces for everything that it shoots.'),
  reflect: stat(0, 0, 1, 'reflection', 'The chance that a shot it parries flies back as its own.'),
  disarmed: stat(0, 0, 1, 'disarmed', 'Above 0, its weapon is gone and its timers wait.'),
};
export type BuiltInStat = keyof typeof BUILT_IN_STATS;

export const isBuiltInStat = (name: string): name is BuiltInStat =>
  Object.hasOwn(BUILT_IN_STATS, name);

/** How far a weapon's `caps` can raise the top of a stat's range. */
export const HIGHEST_CAPS = { reach: 600, width: 100, size: 50, pace: 3 };

/** No number in the rules grows past this, so none becomes infinite. */
export const LARGEST_NUMBER = 1e12;

export interface Modifier {
  stat: string;
  add: number;
  times: number;
}

/** One ball's stats: each is (base + every `add`) × every `times`, held within its range. */
export class Stats {
  /** The built-in ones as plain fields, because the step reads them all the time. */
  readonly now = { ...STARTING_STATS };
  private readonly bases = new Map<string, number>();
  /** Those that have been set or modified. */
  private readonly values = new Map<string, number>();
  private readonly modifiers: Modifier[] = [];
  private caps: Partial<Record<BuiltInStat, number>> = {};

  get(name: string): number {
    return this.values.get(name) ?? (isBuiltInStat(name) ? this.now[name] : 0);
  }

  base(name: string): number {
    return this.bases.get(name) ?? (isBuiltInStat(name) ? STARTING_STATS[name] : 0);
  }

  setBase(name: string, value: number): void {
    this.bases.set(name, this.within(name, value));
    this.refresh(name);
  }

  setBases(values: Record<string, number> = {}): void {
    for (const [name, value] of Object.entries(values)) this.setBase(name, value);
  }

  /** Applies what an item, a status or a second form grants, once for each stack. */
  grant(
    grants: Record<string, Partial<Omit<Modifier, 'stat'>>> | undefined,
    stacks: number,
  ): Modifier[] {
    return Object.entries(grants ?? {}).map(([stat, { add = 0, times = 1 }]) => {
      const modifier = { stat, add: add * stacks, times: 1 };
      for (let i = 0; i < stacks; i++) modifier.times *= times;
      this.attach(modifier);
      return modifier;
    });
  }

  raiseCap(name: BuiltInStat, high: number): void {
    this.caps[name] = Math.max(high, this.caps[name] ?? BUILT_IN_STATS[name].high);
  }

  /** Gives the function that puts these bases, and all the caps, back as they are now. */
  remember(names: readonly string[]): () => void {
    const caps = { ...this.caps };
    const kept = names.filter((name) => this.bases.has(name) || isBuiltInStat(name));
    const bases = Object.fromEntries(kept.map((name) => [name, this.base(name)]));
    return () => {
      this.caps = caps;
      this.setBases(bases);
    };
  }

  copyBases(from: Stats): void {
    for (const [name, value] of from.bases) this.setBase(name, value);
  }

  attach(modifier: Modifier): void {
    this.modifiers.push(modifier);
    this.refresh(modifier.stat);
  }

  detach(modifier: Modifier): void {
    const index = this.modifiers.indexOf(modifier);
    if (index >= 0) this.modifiers.splice(index, 1);
    this.refresh(modifier.stat);
  }

  private refresh(name: string): void {
    let sum = this.base(name);
    let product = 1;
    for (const modifier of this.modifiers) {
      if (modifier.stat !== name) continue;
      sum += modifier.add;
      product = clamp(product * modifier.times, -LARGEST_NUMBER, LARGEST_NUMBER);
    }
    const value = this.within(name, sum * product);
    if (isBuiltInStat(name)) this.now[name] = value;
    this.values.set(name, value);
  }

  private within(name: string, value: number): number {
    if (!isBuiltInStat(name)) return clamp(value, -LARGEST_NUMBER, LARGEST_NUMBER);
    const { low, high } = BUILT_IN_STATS[name];
    return clamp(value, low, this.caps[name] ?? high);
  }
}

const STARTING_STATS = Object.fromEntries(
  Object.entries(BUILT_IN_STATS).map(([name, { start }]) => [name, start]),
) as Record<BuiltInStat, number>;
