export interface Standing {
  /** Equal scores share a rank. */
  rank: number;
  name: string;
  /** Net winnings, with no win counted for more than its announced chance would pay. */
  score: number;
  bets: number;
  wins: number;
  /** Winners picked in a row. */
  streak: number;
  bestStreak: number;
  you: boolean;
}

/** `GET api/rooms/ROOM/leaderboard`. For the page after, pass `next` as `?from=`. */
export interface Leaderboard {
  season: number;
  standings: Standing[];
  /** The asker's own, wherever it is. */
  own: Standing | null;
  next: number | null;
}
