import type { Content, Weapon } from '../../shared/engine/rules/content.ts';
import { BUILT_IN_STATS, isBuiltInStat } from '../../shared/engine/stats.ts';
import { clamp } from '../../shared/math/easing.ts';
import type { Rate, Standings } from './standings.ts';

export const TUNING_ROUNDS = 6;

/** The first guess at how far the log-odds of winning move across a range, and how firmly held. */
const SLOPE = { guess: 3.5, variance: 2, least: 1 };
/** Each round counts this much of the next, since the opponents have been moving too. */
const MEMORY = 0.7;
const SIGNIFICANT_DIGITS = 3;

export interface Change {
  weapon: string;
  stat: string;
  from: number;
  to: number;
}

/** How a weapon did when moved by `shift`: a share of its ranges, positive towards strong. */
interface Trial {
  shift: number;
  logOdds: number;
  /** One over the variance of `logOdds`. */
  weight: number;
}

const valueOf = ({ stats }: Weapon, stat: string): number =>
  stats?.[stat] ?? (isBuiltInStat(stat) ? BUILT_IN_STATS[stat].start : 0);

/** Moves each weapon's tunable stats to where a line through its trials crosses even odds. */
export class Tuner {
  catalog: Content;
  private readonly original: Content;
  private readonly histories: Map<string, { shift: number; trials: Trial[] }>;

  constructor(catalog: Content, ids: readonly string[]) {
    this.catalog = this.original = catalog;
    this.histories = new Map(ids.map((id) => [id, { shift: 0, trials: [] }]));
  }

  adjust(standings: Standings): void {
    const weapons = this.original.weapons.map((weapon) => {
      const history = this.histories.get(weapon.id);
      const record = standings.weapons.find(({ id }) => id === weapon.id)?.overall;
      if (!history || !record) return weapon;
      for (const trial of history.trials) trial.weight *= MEMORY;
      history.trials.push(trialOf(history.shift, record));
      history.shift = clamp(evenShift(history.trials), ...roomToShift(weapon));
      return shifted(weapon, history.shift);
    });
    this.catalog = { ...this.original, weapons };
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

/** One win and one loss are added, so that a clean sweep still has finite odds. */
function trialOf(shift: number, { rate, fights }: Rate): Trial {
  const wins = rate * fights + 1;
  const losses = fights + 2 - wins;
  return { shift, logOdds: Math.log(wins / losses), weight: (wins * losses) / (wins + losses) };
}

/** Weighted least squares, with the slope drawn towards its first guess until trials outweigh it. */
function evenShift(trials: readonly Trial[]): number {
  const total = (term: (trial: Trial) => number) =>
    trials.reduce((sum, trial) => sum + trial.weight * term(trial), 0);
  const meanShift = total(({ shift }) => shift) / total(() => 1);
  const meanOdds = total(({ logOdds }) => logOdds) / total(() => 1);
  const rise = total(({ shift, logOdds }) => (shift - meanShift) * (logOdds - meanOdds));
  const run = total(({ shift }) => (shift - meanShift) ** 2);
  const slope = (rise + SLOPE.guess / SLOPE.variance) / (run + 1 / SLOPE.variance);
  return meanShift - meanOdds / Math.max(SLOPE.least, slope);
}

/** The shifts beyond which every stat is already at the end of its range. */
function roomToShift(weapon: Weapon): [weakest: number, strongest: number] {
  const places = Object.entries(weapon.tune ?? {}).map(
    ([stat, { weak, strong }]) => (valueOf(weapon, stat) - weak) / (strong - weak || 1),
  );
  return [-Math.max(...places), 1 - Math.min(...places)];
}

function shifted(weapon: Weapon, shift: number): Weapon {
  const stats = { ...weapon.stats };
  for (const [stat, { weak, strong }] of Object.entries(weapon.tune ?? {})) {
    const wanted = valueOf(weapon, stat) + shift * (strong - weak);
    const rounded = Number(wanted.toPrecision(SIGNIFICANT_DIGITS));
    stats[stat] = clamp(rounded, Math.min(weak, strong), Math.max(weak, strong));
  }
  return { ...weapon, stats };
}
