// What pages are told of votes, and of the queue to take part.
import type { Line } from '../modes/lines.ts';
import type { Question } from '../modes/series-board.ts';

export interface Ballot extends Question {
  id: string;
  /** For each option. */
  votes: number[];
  /** Once the vote has closed. */
  chosen?: number;
}

/** How many wait in each line. A line that the playlist never calls on is missing. */
export type QueueLengths = Partial<Record<Line, number>>;

export const FIGHTER_FACES = '😎 🤠 🥳 😈 🤡 🥶 👽 👻 🎃 🐸 🐱 🦊 🐼 🐵 🦁 🐷'.split(' ');

/** A viewer's fighter. One without a weapon is given one by the house. */
export interface Application {
  line: Line;
  name: string;
  face: string;
  weapon?: string;
}

/** What a fighter is next in as the queue stands, and how many events come before that one. */
export interface Due {
  title: string;
  after: number;
}

/** What one player may pick after a round of a party. */
export interface PickOffer {
  /** How many rounds have been played. */
  round: number;
  options: Question['options'];
  behind: boolean;
  /** The names of what they have now. */
  carrying: string[];
  picked?: number;
}

/** A place in the queue. A held one is waiting for the host's approval. */
export interface Entry extends Application {
  held: boolean;
  due?: Due;
}

/** Tells one guest the badge in their fighters' looks, and their place if they have one. */
export interface EntryNotice {
  kind: 'entry';
  badge: string;
  entry?: Entry;
  /** The host has taken their fighter out of the queue. Told once. */
  turnedAway?: boolean;
}
