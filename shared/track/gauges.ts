import type { Tint } from './look.ts';
import type { Scene } from './scene.ts';

/** What modes keep on their scoreboards. Stored replays hold these names and shapes. */
export interface Gauges {
  /** Which scoreboard to show, where health bars would not do. `run` is any score against a target. */
  board: 'royale' | 'teams' | 'race' | 'course' | 'rally' | 'invasion' | 'run' | 'hero';
  /** The name of each side, where it is not just its fighters' names. */
  sides: string[];
  /** Of each side, where any has been chosen. */
  colours: Tint[];
  /** Of each side. */
  points: number[];
  /** The sides that are out, first out first, where there were more than two. */
  out: number[];
  /** The ids of the balls that began this wave. */
  roster: number[];
  /** On a course: whether the first or the last to finish win, and how many do. */
  wins: 'first' | 'last';
  winners: number;
  /** Its winners only go through to a final. */
  round: 'heat';
  /** Counted from 1. */
  wave: [wave: number, of: number];
  /** The invaders of a hero's wave that have yet to fall. */
  left: [left: number, of: number];
  /** The second at which that wave is lost. */
  endsAt: number;
  /** In a game with a shop: the badge that each seat's player wears, and each seat's gold. */
  seats: string[];
  purses: number[];
  /** While players choose: which time of choosing this is, and the second at which it closes. */
  counter: [] | [visit: number, closesAt: number];
  /** What a seat may choose from, as `writeWares` has it. It is empty once they have done. */
  [wares: `wares${number}`]: string[];
  /** What the last round paid: each label, and then its gold. */
  pay: string[];
}

export const gaugeIn = <Name extends keyof Gauges>(scene: Scene, name: Name) =>
  scene.gauges.get(name) as Gauges[Name] | undefined;
