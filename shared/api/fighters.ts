// What the HTTP paths give of viewers' fighters. docs/fighters.md tells it for people.
import type { TitleKind } from '../modes/series.ts';

/** As in `/f/ID`. */
export const fighterId = (room: string, badge: string): string => `${room}-${badge}`;

/** By the name and face that it last fought under. */
export interface FighterName {
  badge: string;
  name: string;
  face: string;
}

export interface SeasonRow extends FighterName {
  /** No two share one: more wins go first, and then whoever got there sooner. */
  rank: number;
  points: number;
  fights: number;
  wins: number;
}

export interface Belt extends FighterName {
  defences: number;
}

/** `GET api/rooms/ROOM/fighters` */
export interface SeasonTable {
  season: number;
  /** Milliseconds since 1970, if it is on a schedule. */
  endsAt: number | null;
  standings: SeasonRow[];
  own: SeasonRow | null;
  belt: Belt | null;
}

/** `GET api/rooms/ROOM/hall` lists these, newest first. */
export interface PastSeason {
  season: number;
  podium: SeasonRow[];
  bettor: { name: string; score: number } | null;
}

export interface BestResult {
  match: string;
  mode: string;
  place: number;
  sides: number;
}

/** `GET api/fighters/ID` */
export interface FighterPage extends FighterName {
  room: { id: string; name: string };
  weapon: { name: string; emoji: string } | null;
  fights: number;
  wins: number;
  /** In this season, if it has fought. */
  standing: SeasonRow | null;
  /** If it holds the belt. */
  belt: Belt | null;
  /** How many of each it has won. */
  titles: Partial<Record<TitleKind, number>>;
  /** Those that it was champion of. */
  seasons: number[];
  /** By the matches in which the two came first and second. */
  rivals: (FighterName & { wins: number; losses: number })[];
  best: BestResult[];
}
