// What the tuner may move on a weapon. A shift is positive towards strong.
import type { Weapon } from '../../shared/engine/rules/content.ts';
import { ROYALE_HEALTH } from '../../shared/engine/rules/schema.ts';
import { BUILT_IN_STATS, isBuiltInStat } from '../../shared/engine/stats.ts';
import { clamp } from '../../shared/math/easing.ts';

export interface Knob {
  /** A first guess at how far the log-odds of winning move for a shift of 1. */
  slope: number;
  /** The numbers that it moves, by name. */
  read(weapon: Weapon): Record<string, number>;
  /** The shifts beyond which nothing moves any further. */
  shiftRange(weapon: Weapon): [weakest: number, strongest: number];
  turn(weapon: Weapon, shift: number): Weapon;
}

/** A range without a `step` is cut into about this many. */
const USUAL_STEPS = 20;
const HEALTH_STEP_PERCENT = 2;
/** The larger the field, the more a little health decides. */
const HEALTH_SLOPES = { small: 5, large: 10 };

const toStep = (value: number, step: number): number =>
  Number((Math.round(value / step) * step).toPrecision(12));

/** The largest of 1, 2 or 5 times a power of ten that is fine enough. */
function usualStep(range: number): number {
  const finest = range / USUAL_STEPS || 1;
  const power = 10 ** Math.floor(Math.log10(finest));
  return ([5, 2].find((digit) => digit * power <= finest) ?? 1) * power;
}

const valueOf = ({ stats }: Weapon, stat: string): number =>
  stats?.[stat] ?? (isBuiltInStat(stat) ? BUILT_IN_STATS[stat].start : 0);

/** The stats that a weapon lists under `tune`. A shift is a share of each one's range. */
export const STATS_KNOB: Knob = {
  slope: 3.5,
  read: (weapon) =>
    Object.fromEntries(Object.keys(weapon.tune ?? {}).map((stat) => [stat, valueOf(weapon, stat)])),
  shiftRange(weapon) {
    const places = Object.entries(weapon.tune ?? {}).map(
      ([stat, { weak, strong }]) => (valueOf(weapon, stat) - weak) / (strong - weak || 1),
    );
    return [-Math.max(...places), 1 - Math.min(...places)];
  },
  turn(weapon, shift) {
    const stats = { ...weapon.stats };
    const ranges = Object.entries(weapon.tune ?? {});
    // What rounding takes from one stat is passed on to the next.
    let owed = 0;
    for (const [stat, { weak, strong, step }] of ranges) {
      const range = strong - weak;
      const within = (value: number) =>
        clamp(value, Math.min(weak, strong), Math.max(weak, strong));
      const wanted = within(valueOf(weapon, stat) + (shift + owed) * range);
      const rounded = within(toStep(wanted, step ?? usualStep(Math.abs(range))));
      stats[stat] = rounded;
      owed = (wanted - rounded) / (range || 1);
    }
    return { ...weapon, stats };
  },
};

/** A weapon's health in one size of royale. A shift is the logarithm of a factor. */
export function healthKnob(field: keyof NonNullable<Weapon['royaleHealth']>): Knob {
  const percentOf = ({ royaleHealth }: Weapon) => royaleHealth?.[field] ?? 100;
  const { least, most } = ROYALE_HEALTH;
  return {
    slope: HEALTH_SLOPES[field],
    read: (weapon) => ({ [`royaleHealth.${field}`]: percentOf(weapon) }),
    shiftRange: (weapon) => [
      Math.log(least / percentOf(weapon)),
      Math.log(most / percentOf(weapon)),
    ],
    turn(weapon, shift) {
      const percent = toStep(percentOf(weapon) * Math.exp(shift), HEALTH_STEP_PERCENT);
      const royaleHealth = { small: 100, large: 100, ...weapon.royaleHealth, [field]: percent };
      return { ...weapon, royaleHealth };
    },
  };
}
