import type { Decision } from '../../shared/betting/market.ts';
import { playMatch } from '../../shared/modes/match.ts';
import type { MatchSpec } from '../../shared/modes/spec.ts';

export interface PairingTask {
  /** The same two fighters, each way round. */
  specs: [MatchSpec, MatchSpec];
  seed: string;
  /** Fights are numbered from `first`; the odd ones use the second spec. */
  first: number;
  count: number;
}

export interface Fight extends Decision {
  /** Weapon ids, by side. */
  weapons: string[];
  hits: number;
  parries: number;
}

export default function playPairing({ specs, seed, first, count }: PairingTask): Fight[] {
  return Array.from({ length: count }, (_, i) => {
    const spec = specs[(first + i) % 2] as MatchSpec;
    const { result, world } = playMatch(spec, `${seed}/${first + i}`, { record: false });
    const weapons = spec.fighters.map(({ weapon = '' }) => weapon);
    const { winner, seconds } = result;
    return { weapons, winner, seconds, firstBlood: world.firstBlood, ...world.tally };
  });
}
