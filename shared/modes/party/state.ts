import { sum } from '../../betting/pool.ts';
import type { MatchSpec } from '../spec.ts';
import type { Partygoer, PartyLength, PartyStage, PartyStanding } from './board.ts';

export type RoundKind = 'royale' | 'race' | 'teams';

export interface Player extends Partygoer {
  weapon: string;
  /** Oldest first. */
  items: string[];
  points: (number | null)[];
  /** They have left. Their points wait in case they come back. */
  gone?: true;
}

/** Plain data, which a room stores. */
export interface PartyState {
  stage: PartyStage;
  length: PartyLength;
  /** For lots, arenas and offers. No viewer knows it. */
  seed: string;
  /** Of play, as the latest round began. */
  seconds: number;
  players: Player[];
  rounds: { kind: RoundKind; name: string }[];
  final: boolean;
  /** What is left of this round. */
  matches: { spec: MatchSpec; title: string }[];
  /** From the start of a tie-break: the badges of those in it, which its result puts in order. */
  tieBreak?: string[];
}

export const newParty = (length: PartyLength, seed: string): PartyState => ({
  stage: 'lobby',
  length,
  seed,
  seconds: 0,
  players: [],
  rounds: [],
  final: false,
  matches: [],
});

/** Best first. With `rounds`, as they stood after that many. */
export function standingsOf(state: PartyState, rounds = state.rounds.length): PartyStanding[] {
  const { players, stage, tieBreak = [] } = state;
  const settled = stage === 'podium' && rounds === state.rounds.length ? tieBreak : [];
  const rows = players
    .filter(({ gone }) => !gone)
    .map(({ name, face, badge, points: all }) => {
      const points = Array.from({ length: rounds }, (_, round) => all[round] ?? null);
      return { name, face, badge, points, total: sum(points.map((each) => each ?? 0)) };
    })
    .sort((a, b) => b.total - a.total || settled.indexOf(a.badge) - settled.indexOf(b.badge));
  let rank = 0;
  return rows.map((row, ahead) => {
    if (row.total !== rows[ahead - 1]?.total || settled.includes(row.badge)) rank = ahead + 1;
    return { ...row, rank };
  });
}

export const leadersOf = (state: PartyState): PartyStanding[] =>
  standingsOf(state).filter(({ rank }) => rank === 1);
