import type { PieceRecord } from './codex.ts';

/** Where every weapon's Elo rating starts. */
export const AVERAGE_RATING = 1500;

export interface RatedWeapon extends PieceRecord {
  id: string;
  name: string;
  emoji: string;
  rating: number;
}

/** One weapon's duels against one other. */
export interface Meeting extends PieceRecord {
  rival: string;
}

/** `GET api/ratings`, best first. */
export interface Ratings {
  weapons: RatedWeapon[];
}

/** `GET api/ratings/WEAPON` */
export interface HeadToHead {
  meetings: Meeting[];
}
