import type { Content } from '../../shared/engine/rules/content.ts';
import { clamp } from '../../shared/math/easing.ts';
import type { Knob } from './knobs.ts';
import { type RoyaleStandings, topQuarterOf } from './royale-standings.ts';
import type { Rate, Standings } from './standings.ts';

export const TUNING_ROUNDS = 6;

/** How firmly a knob's first guess at its slope is held, and the least slope that is believed. */
const SLOPE = { variance: 2, least: 1 };
/** Each round counts this much of the next, since the opponents have been moving too. */
const MEMORY = 0.7;
/** A place in the top quarter moves about this much as far as a win does, and counts for less. */
const TOP_QUARTER = { logOdds: 0.75, weight: 0.25 };

export interface Change {
  weapon: string;
  stat: string;
  from: number;
  to: number;
}

/** How far a weapon did better than is fair. */
export interface Edge {
  logOdds: number;
  /** One over the variance of `logOdds`. */
  weight: number;
}

/** How a weapon did with its knob turned by `shift`. */
interface Observation extends Edge {
  shift: number;
}

/** A fair share of results is added, one win's worth, so that a clean sweep still has finite odds. */
function edgeOf({ rate, fights }: Rate, fair: number): Edge {
  const wins = rate * fights + 1;
  const losses = fights + 1 / fair - wins;
  const logOdds = Math.log(wins / losses) - Math.log(fair / (1 - fair));
  return { logOdds, weight: (wins * losses) / (wins + losses) };
}

export const edgesInDuels = ({ weapons }: Standings): Map<string, Edge> =>
  new Map(weapons.map(({ id, overall }) => [id, edgeOf(overall, 0.5)]));

export function edgesInRoyales({ weapons, fairShare }: RoyaleStandings): Map<string, Edge> {
  const fairTop = topQuarterOf(Math.round(1 / fairShare)) * fairShare;
  return new Map(
    weapons.map(({ id, overall, topQuarter }) => {
      const [wins, top] = [edgeOf(overall, fairShare), edgeOf(topQuarter, fairTop)];
      const topWeight = top.weight * TOP_QUARTER.weight;
      const weight = wins.weight + topWeight;
      const sum = wins.logOdds * wins.weight + (top.logOdds / TOP_QUARTER.logOdds) * topWeight;
      return [id, { logOdds: sum / weight, weight }];
    }),
  );
}

/** Turns each weapon's knob to where a line through its trials crosses fair odds. */
export class Tuner {
  catalog: Content;
  private readonly original: Content;
  private readonly knob: Knob;
  private readonly histories: Map<string, { shift: number; trials: Observation[] }>;

  constructor(catalog: Content, ids: readonly string[], knob: Knob) {
    this.catalog = this.original = catalog;
    this.knob = knob;
    this.histories = new Map(ids.map((id) => [id, { shift: 0, trials: [] }]));
  }

  adjust(edges: ReadonlyMap<string, Edge>): void {
    const { knob } = this;
    const weapons = this.original.weapons.map((weapon, i) => {
      const history = this.histories.get(weapon.id);
      const edge = edges.get(weapon.id);
      if (!history || !edge) return this.catalog.weapons[i] ?? weapon;
      for (const trial of history.trials) trial.weight *= MEMORY;
      history.trials.push({ ...edge, shift: history.shift });
      history.shift = clamp(fairShift(history.trials, knob.slope), ...knob.shiftRange(weapon));
      return knob.turn(weapon, history.shift);
    });
    this.catalog = { ...this.original, weapons };
  }

  get changes(): Change[] {
    return this.original.weapons.flatMap((before, i) => {
      const after = this.knob.read(this.catalog.weapons[i] ?? before);
      return Object.entries(this.knob.read(before))
        .map(([stat, from]) => ({ weapon: before.id, stat, from, to: after[stat] ?? from }))
        .filter(({ from, to }) => from !== to);
    });
  }
}

/** Weighted least squares, with the slope drawn towards its first guess until trials outweigh it. */
function fairShift(trials: readonly Observation[], guess: number): number {
  const total = (term: (trial: Observation) => number) =>
    trials.reduce((sum, trial) => sum + trial.weight * term(trial), 0);
  const meanShift = total(({ shift }) => shift) / total(() => 1);
  const meanOdds = total(({ logOdds }) => logOdds) / total(() => 1);
  const rise = total(({ shift, logOdds }) => (shift - meanShift) * (logOdds - meanOdds));
  const run = total(({ shift }) => (shift - meanShift) ** 2);
  const slope = (rise + guess / SLOPE.variance) / (run + 1 / SLOPE.variance);
  return meanShift - meanOdds / Math.max(SLOPE.least, slope);
}
