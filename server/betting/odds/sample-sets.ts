// The kinds of match that the model is fitted to, and how many of each.
import type { MatchKind } from './line-ups.ts';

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

/**
 * What the default playlist can come to, with more of what is common and cheap to play. Fields too
 * large to be priced are here for what they show of each weapon in a crowd.
 */
export const ROUND: SampleSet[] = [
  batchOf('royale-small', ROYALE, [3, 5], 100),
  batchOf('royale', ROYALE, [6, 12], 600),
  batchOf('royale-large', ROYALE, [13, 32], 200),
  batchOf('royale-turning', TURNING_ROYALE, [4, 16], 200),
  batchOf('royale-large-turning', TURNING_ROYALE, [17, 32], 30),
  batchOf('duel-turning', ['duel', { sides: 7 }], [2, 2], 200),
  batchOf('teams', ['teams', {}], [3, 12], 250),
  batchOf('teams-3', ['teams', { teams: 3 }], [3, 12], 50),
  batchOf('teams-4', ['teams', { teams: 4 }], [6, 12], 250),
  batchOf('boss', ['teams', { boss: true }], [3, 10], 200),
];

/** The built-in weapons' duels are tallied pair by pair instead. */
export const DUELS = batchOf('duel', ['duel', {}], [2, 2], 800);
