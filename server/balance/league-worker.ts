import type { Decision } from '../../shared/betting/market.ts';
import type { Content } from '../../shared/engine/rules/content.ts';
import { type Match, playMatch } from '../../shared/modes/match.ts';
import { houseFighters, type MatchSpec, specOf } from '../../shared/modes/spec.ts';
import { type Pacing, PacingWatcher } from './pacing.ts';

export interface PairingTask {
  /** The same two fighters, each way round. */
  specs: [MatchSpec, MatchSpec];
  seed: string;
  /** Fights are numbered from `first`; the odd ones use the second spec. */
  first: number;
  count: number;
}

export interface Fight extends Decision, Pacing {
  /** Weapon ids, by side. */
  weapons: string[];
  hits: number;
  parries: number;
}

export function playPairing({ specs, seed, first, count }: PairingTask): Fight[] {
  return Array.from({ length: count }, (_, i) => {
    const spec = specs[(first + i) % 2] as MatchSpec;
    const pacing = new PacingWatcher();
    const watch = (match: Match) => pacing.watch(match.world);
    const { result, world } = playMatch(spec, `${seed}/${first + i}`, { record: false, watch });
    const weapons = spec.fighters.map(({ weapon = '' }) => weapon);
    const { winner, seconds } = result;
    return {
      weapons,
      winner,
      seconds,
      firstBlood: world.firstBlood,
      ...world.tally,
      ...pacing.pacingAt(world.tick),
    };
  });
}

export interface RoyalesTask {
  catalog: Content;
  /** The weapons of each royale, by its seed. */
  fields: [seed: string, weapons: string[]][];
}

export interface Royale {
  /** Weapon ids, the winner's first. */
  placings: string[];
  seconds: number;
}

/** As a room plays them: there is always a winner. */
export const playRoyales = ({ catalog, fields }: RoyalesTask): Royale[] =>
  fields.map(([seed, weapons]) => {
    const spec = specOf(catalog, 'royale', houseFighters(catalog, weapons), { decisive: true });
    const { placings = [], seconds } = playMatch(spec, seed, { record: false }).result;
    return { placings: placings.map((side) => weapons[side] ?? ''), seconds };
  });
