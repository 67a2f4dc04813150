export interface OddsTables {
  /** How simulated duels between the same fighters have ended. */
  tallies: { matchup: string; fights: number; wins: string; firstBloods: string; lengths: string };
  /** What has been learned on top of the shipped model that `basis` names, as JSON. */
  lessons: { id: string; basis: string; model: string };
}
