export interface OddsTables {
  /** How simulated duels between the same fighters have ended. */
  tallies: { matchup: string; fights: number; wins: string; firstBloods: string; lengths: string };
  /** What has been learned on top of the shipped model that `basis` names, as JSON. */
  lessons: { id: string; basis: string; model: string };
  /** The fights that a pack's weapon won against the built-in weapons that `basis` names. */
  measurements: { id: string; basis: string; duels: number; royales: number };
}
