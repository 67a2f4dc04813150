export interface OddsTables {
  /** How simulated fights between the same sides have ended. */
  tallies: { matchup: string; fights: number; wins: string; firstBloods: string; lengths: string };
}
