import { sum } from '../../shared/betting/pool.ts';
import { LENGTHS } from '../../shared/betting/side-markets.ts';
import { lineupOf } from '../../shared/sim/lineup.ts';
import type { FighterSpec, MatchSpec } from '../../shared/sim/spec.ts';
import type { Store } from '../store/operations.ts';
import type { Forecaster } from './chances.ts';
import type { Fixture } from './formats/format.ts';

/** Wins and losses that every weapon is credited with, so that a short record says little. */
const PRIOR_FIGHTS = 20;

/** A boss's odds of winning, and the size of mob past which they fall. See docs/modes.md. */
const BOSS = { odds: 0.73, fairMob: 14 };

export const evenChances = (count: number): number[] => Array<number>(count).fill(1 / count);

/** A mode makes up for a side's lack of numbers, but not wholly for one fighter's against a mob. */
function handicapOf({ mode, fighters }: MatchSpec, own: number, sides: number): number {
  if (mode !== 'teams' || sides > 2 || own > 1) return 1;
  return BOSS.odds * Math.min(1, BOSS.fairMob / (fighters.length - 1));
}

const kitOf = ({ weapon, items = [] }: FighterSpec): string => [weapon, ...items].join('+');

/** Either way round is the same matchup, so one order is simulated for both. */
function inOrder(duel: MatchSpec) {
  const sorted = duel.fighters.toSorted((a, b) => Number(kitOf(a) > kitOf(b)) - 0.5);
  const fighters = sorted.map((fighter, side) => ({ ...fighter, side }));
  const turned = sorted[0] !== duel.fighters[0];
  const turnBack = (chances: number[]) => (turned ? chances.toReversed() : chances);
  return { sorted: { ...duel, fighters }, turnBack };
}

export type Forecasts = Pick<Forecaster, 'chancesOf'> & Partial<Pick<Forecaster, 'sideChancesOf'>>;

/** Says how likely each outcome is, and never says zero. */
export class Oddsmaker {
  private readonly forecaster: Forecasts;
  private readonly store: Pick<Store, 'listRecords'>;

  constructor(forecaster: Forecasts, store: Pick<Store, 'listRecords'>) {
    this.forecaster = forecaster;
    this.store = store;
  }

  /** Small fights are simulated. Larger ones go by their weapons' records, if they have weapons. */
  async winner(spec: MatchSpec): Promise<number[]> {
    if (spec.mode === 'duel') return this.duel(spec);
    if (spec.mode === 'invasion') return this.forecaster.chancesOf(spec);
    const strengths = await this.strengthsOf(spec.fighters);
    const sides = lineupOf(spec).map((_, side, { length }) => {
      const own = strengths.filter((_, i) => spec.fighters[i]?.side === side);
      return own.length > 0 ? (sum(own) / own.length) * handicapOf(spec, own.length, length) : 1;
    });
    return sides.map((strength) => strength / sum(sides));
  }

  /** The odds of each fighter's beating an average one, by its weapon's duels on this server. */
  async strengthsOf(fighters: readonly FighterSpec[]): Promise<number[]> {
    // The show goes on without the store, at even chances.
    const records = await this.store.listRecords(undefined).catch(() => []);
    return fighters.map(({ weapon }) => {
      const record = records.find(({ section, id }) => section === 'weapons' && id === weapon);
      return ((record?.wins ?? 0) + PRIOR_FIGHTS) / ((record?.losses ?? 0) + PRIOR_FIGHTS);
    });
  }

  /** First blood and the fight's length, for a duel whose winner's chances have been asked for. */
  async sideOffers(spec: MatchSpec): Promise<Fixture['offers']> {
    if (spec.mode !== 'duel') return [];
    const { sorted, turnBack } = inOrder(spec);
    const chances = await this.forecaster.sideChancesOf?.(sorted);
    if (!chances) return [];
    return [
      { kind: 'first-blood', chances: turnBack(chances.firstBlood) },
      { kind: 'length', chances: chances.length, outcomes: LENGTHS },
    ];
  }

  private async duel(spec: MatchSpec): Promise<number[]> {
    const { sorted, turnBack } = inOrder(spec);
    return turnBack(await this.forecaster.chancesOf(sorted));
  }
}
