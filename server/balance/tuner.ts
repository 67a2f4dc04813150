import { clamp } from '../../shared/math/easing.ts';
import type { Content, Weapon } from '../../shared/rules/content.ts';
import { BUILT_IN_STATS, isBuiltInStat } from '../../shared/sim/stats.ts';
import type { Standings } from './standings.ts';

export const TUNING_ROUNDS = 6;

/** About how far the log-odds of winning move from a weapon's weak end to its strong one. */
const LOG_ODDS_ACROSS_RANGE = 7;
const SIGNIFICANT_DIGITS = 3;

export interface Change {
  weapon: string;
  stat: string;
  from: number;
  to: number;
}

const valueOf = ({ stats }: Weapon, stat: string): number =>
  stats?.[stat] ?? (isBuiltInStat(stat) ? BUILT_IN_STATS[stat].start : 0);

/**
 * Moves each weapon's tunable stats towards an even record, by stochastic approximation. Kesten's
 * rule shortens a weapon's steps each time that it overshoots, so that it settles despite the noise.
 */
export class Tuner {
  catalog: Content;
  private readonly original: Content;
  private readonly progress: Map<string, { lastError: number; overshoots: number }>;

  constructor(catalog: Content, ids: readonly string[]) {
    this.catalog = this.original = catalog;
    this.progress = new Map(ids.map((id) => [id, { lastError: 0, overshoots: 0 }]));
  }

  adjust(standings: Standings): void {
    const weapons = this.catalog.weapons.map((weapon) => {
      const progress = this.progress.get(weapon.id);
      const record = standings.weapons.find(({ id }) => id === weapon.id)?.overall;
      if (!progress || !record) return weapon;
      // One win and one loss are added, so that a clean sweep still gives a finite step.
      const wins = record.rate * record.fights + 1;
      const error = Math.log(wins / (record.fights + 2 - wins));
      if (error * progress.lastError < 0) progress.overshoots++;
      progress.lastError = error;
      return moved(weapon, -error / LOG_ODDS_ACROSS_RANGE / (1 + progress.overshoots));
    });
    this.catalog = { ...this.catalog, weapons };
  }

  get changes(): Change[] {
    return this.original.weapons.flatMap((before, i) => {
      const after = this.catalog.weapons[i] ?? before;
      return Object.keys(before.tune ?? {})
        .map((stat) => ({
          weapon: before.id,
          stat,
          from: valueOf(before, stat),
          to: valueOf(after, stat),
        }))
        .filter(({ from, to }) => from !== to);
    });
  }
}

/** `share` is of each stat's range, positive towards its strong end. */
function moved(weapon: Weapon, share: number): Weapon {
  const stats = { ...weapon.stats };
  for (const [stat, { weak, strong }] of Object.entries(weapon.tune ?? {})) {
    const wanted = Number(
      (valueOf(weapon, stat) + share * (strong - weak)).toPrecision(SIGNIFICANT_DIGITS),
    );
    stats[stat] = clamp(wanted, Math.min(weak, strong), Math.max(weak, strong));
  }
  return { ...weapon, stats };
}
