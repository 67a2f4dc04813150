import type { MatchKind } from '../../server/betting/odds/line-ups.ts';
import type { MatchOptions } from '../../shared/modes/spec.ts';

/** A kind of match to check. */
export interface Case extends MatchKind {
  /** How many are dealt, and how many again are chosen. */
  lineUps: number;
  /** How often the scout plays each. */
  fights: number;
  /** It picks from so many fifths of those, if not four, and is scored on the rest. */
  fifths?: number;
  knockout?: boolean;
  /** A weapon that the shipped model does not know is in every line-up. */
  withPack?: boolean;
}

const caseOf = (
  mode: string,
  size: number,
  options: MatchOptions,
  lineUps: number,
  fights: number,
): Case => ({ mode, options, fighters: [size, size], lineUps, fights });
const royale = (size: number, lineUps: number, fights: number, options: MatchOptions = {}) =>
  caseOf('royale', size, { decisive: true, ...options }, lineUps, fights);

export const CASES: Record<string, Case> = {
  duel: caseOf('duel', 2, {}, 30, 400),
  'turning-duel': caseOf('duel', 2, { sides: 7 }, 14, 400),
  'arena-duel': caseOf('duel', 2, { arena: 'any' }, 24, 400),
  'royale-8': royale(8, 16, 800),
  // A long shot's return is mostly luck unless it is scored on many fights.
  'royale-20': { ...royale(20, 14, 1200), fifths: 2 },
  'turning-royale-8': royale(8, 20, 600, { sides: 7 }),
  'teams-2': caseOf('teams', 6, {}, 14, 400),
  'arena-teams': caseOf('teams', 6, { arena: 'any' }, 24, 400),
  'teams-4': caseOf('teams', 8, { teams: 4 }, 10, 600),
  boss: caseOf('teams', 6, { boss: true }, 14, 400),
  'champion-4': { ...royale(4, 36, 400), knockout: true },
  'champion-8': { ...royale(8, 12, 400), knockout: true },
  invasion: caseOf('invasion', 3, {}, 10, 400),
  heptagon: caseOf('heptagon', 0, {}, 4, 500),
  rally: caseOf('rally', 0, {}, 4, 500),
  'learned-arena': royale(8, 10, 800, { sides: 4 }),
  'learned-weapon': { ...royale(8, 10, 800), withPack: true },
};
