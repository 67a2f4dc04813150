export interface Standing {
  /** Equal scores share a rank. */
  rank: number;
  name: string;
  /** Points: winnings at no better than fair odds, and at most a starting wallet either way a bet. */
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
