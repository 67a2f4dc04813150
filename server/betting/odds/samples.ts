// The matches that the model is fitted to.
import type { Content } from '../../../shared/engine/rules/content.ts';
import { Random } from '../../../shared/math/random.ts';
import { playMatch } from '../../../shared/modes/match.ts';
import { contestOf } from './contest.ts';
import type { Sample } from './fit.ts';
import { chosenWeapons, dealtWeapons, type MatchKind, specFor } from './line-ups.ts';

/** So many matches of one kind, each with a line-up of its own. */
export interface SampleSet extends MatchKind {
  name: string;
  matches: number;
}

const batchOf = (
  name: string,
  [mode, options]: [string, MatchKind['options']],
  fighters: MatchKind['fighters'],
  matches: number,
): SampleSet => ({ name, mode, options, fighters, matches });

const ROYALE: [string, MatchKind['options']] = ['royale', { decisive: true }];
const TURNING_ROYALE: typeof ROYALE = ['royale', { decisive: true, sides: 7 }];

/** What the default playlist can come to, with more of what is common and cheap to play. */
export const ROUND: SampleSet[] = [
  batchOf('royale-small', ROYALE, [3, 5], 100),
  batchOf('royale', ROYALE, [6, 12], 600),
  batchOf('royale-large', ROYALE, [13, 32], 200),
  batchOf('royale-huge', ROYALE, [33, 64], 30),
  batchOf('royale-turning', TURNING_ROYALE, [4, 16], 200),
  batchOf('royale-large-turning', TURNING_ROYALE, [17, 32], 30),
  batchOf('royale-huge-turning', TURNING_ROYALE, [33, 64], 6),
  batchOf('duel-turning', ['duel', { sides: 7 }], [2, 2], 200),
  batchOf('teams', ['teams', {}], [3, 12], 250),
  batchOf('teams-3', ['teams', { teams: 3 }], [3, 12], 50),
  batchOf('teams-4', ['teams', { teams: 4 }], [6, 12], 250),
  batchOf('boss', ['teams', { boss: true }], [3, 10], 200),
];

/** The built-in weapons' duels are tallied pair by pair instead. */
export const DUELS = batchOf('duel', ['duel', {}], [2, 2], 800);

export interface Sampling {
  catalog: Content;
  batch: SampleSet;
  seed: string;
  /** The ids of the weapons that may take part, if not all. */
  roster?: string[];
  /** Every line-up is to have one of these. */
  featured?: string[];
}

/** Half of the line-ups are dealt and half are chosen. A draw gives no sample. */
export default function playBatch({ catalog, batch, seed, roster, featured }: Sampling): Sample[] {
  const weapons = catalog.weapons.filter(({ id }) => roster?.includes(id) ?? true);
  const pool = { ...catalog, weapons };
  const winners: string[] = [];
  const samples: Sample[] = [];
  for (let i = 0; i < batch.matches; i++) {
    const own = `${seed}/${i}`;
    const lineUp =
      i % 2 ? chosenWeapons(pool, batch, own, winners) : dealtWeapons(pool, batch, own);
    if (featured && !lineUp.some((id) => featured.includes(id))) {
      const random = new Random(`${own}/featured`);
      lineUp[random.below(lineUp.length)] = random.pick(featured);
    }
    const spec = specFor(catalog, batch, lineUp);
    const { winner, placings } = playMatch(spec, `${own}/fight`, { record: false }).result;
    if (winner === null) continue;
    winners.push(...lineUp.filter((_, fighter) => spec.fighters[fighter]?.side === winner));
    const contest = contestOf(spec);
    samples.push({
      contest,
      wins: contest.sides.map((_, side) => Number(side === winner)),
      placings,
    });
  }
  return samples;
}
