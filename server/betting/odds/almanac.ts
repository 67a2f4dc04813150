import { readFileSync } from 'node:fs';
import { packagePath } from '../../package-path.ts';
import type { Tally } from '../../store/odds/tallies.ts';
import type { Model } from './model.ts';

/** What the house knows of the built-in content. `npm run almanac` writes it. */
export interface Almanac {
  model: Model;
  /** Of every duel in the plain box, by matchup. */
  tallies: Record<string, Tally>;
}

export const ALMANAC_FILE = packagePath('assets/almanac.json');

export const readAlmanac = () => JSON.parse(readFileSync(ALMANAC_FILE, 'utf8')) as Almanac;
