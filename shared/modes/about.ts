// What pages and rooms need to know of each mode. It loads none of the engine.
import type { Controls } from './controls.ts';
import { about as duel } from './duel/about.ts';
import { about as heptagon } from './heptagon/about.ts';
import { about as hero } from './hero/about.ts';
import { about as invasion } from './invasion/about.ts';
import { about as race } from './race/about.ts';
import { about as rally } from './rally/about.ts';
import { about as royale } from './royale/about.ts';
import { about as run } from './run/about.ts';
import { about as targets } from './targets/about.ts';
import { about as teams } from './teams/about.ts';
import { about as tournament } from './tournament/about.ts';

export interface About {
  title: string;
  /** How many may take part, and how many the house fields when nobody chooses. */
  fighters: { least: number; usual: number; most: number };
  /** Its matches are played in another mode. */
  seriesOnly?: true;
  /** One weapon against one: the result counts towards their ratings, and each pairing is tallied. */
  headToHead?: true;
  /** Viewers' fighters earn season points by their places in it. */
  ranksFighters?: true;
  /** Its fighters share sides, whose colours cannot be chosen. */
  inTeams?: true;
  /** It has no rivals. Its sides are the ways that it can go, and a match of it goes by this title. */
  soloTitle?: string;
  /** People play it, by these. */
  controls?: Controls;
  /** It is won on points, and not on health. */
  onPoints?: true;
  /** How a field of this size is won, if not by the last one standing. */
  goal?(field: number): string;
  /** The name of a side that wins in the plural, by the side's index. */
  pluralNames?: Record<number, string>;
  /**
   * How many fights would be as exact as the odds' model, for each unlike side past the first.
   * Without it, the model says nothing of the mode.
   */
  modelWorth?(options: Record<string, unknown>): number;
}

export const ABOUT = {
  duel,
  royale,
  teams,
  heptagon,
  race,
  rally,
  invasion,
  tournament,
  run,
  hero,
  targets,
};
/** What a playlist can name. */
export type RoomMode = keyof typeof ABOUT;

/** A replay can name any mode, and of an unknown one nothing is known. */
export const aboutMode = (mode = ''): Partial<About> =>
  Object.hasOwn(ABOUT, mode) ? ABOUT[mode as RoomMode] : {};
