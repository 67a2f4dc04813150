// What pages are told of series, of the votes between their matches, and of the queue to take part.
import type { Outcome } from './betting/market.ts';

export type SeriesBoard =
  | { kind: 'bracket'; entrants: Outcome[]; winners: number[] }
  | { kind: 'siege'; waves: number; cleared: number }
  | { kind: 'run'; cleared: number; deck: Question['options']; table: Question['options'] };

/** How a series of several matches stands. */
export interface SeriesCard {
  id: string;
  over: boolean;
  board: SeriesBoard;
}

export interface Question {
  title: string;
  options: { name: string; emoji: string; text: string }[];
}

export interface Ballot extends Question {
  id: string;
  /** For each option. */
  votes: number[];
  /** Once the vote has closed. */
  chosen?: number;
}

/** `ring` is for the next royale, tournament or invasion, and `paddles` for the next rally. */
export const LINES = ['ring', 'paddles'] as const;
export type Line = (typeof LINES)[number];

/** How many wait in each line. A line that the playlist never calls on is missing. */
export type QueueLengths = Partial<Record<Line, number>>;

/** A viewer's fighter. One without a weapon is given one by the house. */
export interface Application {
  line: Line;
  name: string;
  face: string;
  weapon?: string;
}

/** A place in the queue. A held one is waiting for the host's approval. */
export interface Entry extends Application {
  held: boolean;
}

/** Tells one guest the badge in their fighters' looks, and their place if they have one. */
export interface EntryNotice {
  kind: 'entry';
  badge: string;
  entry?: Entry;
  /** The host has taken their fighter out of the queue. Told once. */
  turnedAway?: boolean;
}
