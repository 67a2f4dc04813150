// What pages are told of a party. It loads none of the engine.

export const PARTY_LIMITS = {
  players: { least: 2, most: 256 },
  rounds: { least: 1, most: 30 },
  minutes: { least: 5, most: 120 },
};
export const USUAL_MINUTES = 20;

export type PartyLength = { rounds: number; minutes?: never } | { rounds?: never; minutes: number };
/** `pick` is between rounds, and `tie` is just before a tie for first place is fought out. */
export type PartyStage = 'lobby' | 'fight' | 'pick' | 'tie' | 'podium';

/** A viewer's fighter, as lists show it. */
export interface Partygoer {
  name: string;
  face: string;
  badge: string;
}

export interface PartyStanding extends Partygoer {
  /** Equal totals share a rank, until a tie for first has been fought out. */
  rank: number;
  total: number;
  /** By round. It is null for one that they have not played. */
  points: (number | null)[];
}

export interface PartyAward {
  title: string;
  emoji: string;
  /** What it took, in words. */
  feat: string;
  badges: string[];
}

export interface PartyBoard {
  kind: 'party';
  stage: PartyStage;
  length: PartyLength;
  /** The names of the rounds that have begun. */
  rounds: string[];
  /** The last of those is the final one, and counts double. */
  final: boolean;
  /** A tie for first place is being fought out, for no points. */
  tieBreak: boolean;
  standings: PartyStanding[];
  /** On the podium. */
  awards: PartyAward[];
}

/** Where someone who has entered a fighter stands with a party. */
export type PartyPlace = 'playing' | 'lobby' | 'next-round' | 'full' | 'too-late';

export const PARTY_IS_FULL = 'The party is full. You get in if somebody leaves';

export function placeInParty(
  { stage, standings, final }: PartyBoard,
  lobby: readonly Partygoer[],
  isThem: (player: Partygoer) => boolean,
): PartyPlace {
  const players = stage === 'lobby' ? lobby : standings;
  if (stage === 'podium') return 'too-late';
  if (players.some(isThem)) return stage === 'lobby' ? 'lobby' : 'playing';
  if (final) return 'too-late';
  if (players.length >= PARTY_LIMITS.players.most) return 'full';
  return stage === 'lobby' ? 'lobby' : 'next-round';
}
