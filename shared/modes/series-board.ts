// What pages are told of a series, and of the votes between its matches.
import type { Outcome } from '../betting/market.ts';
import type { PartyBoard } from './party/board.ts';
import { bracketOf } from './tournament/bracket.ts';

export type SeriesBoard =
  | PartyBoard
  /** It has a `holder` once a viewer's fighter has won it. */
  | { kind: 'belt'; holder?: { name: string; badge: string } }
  | { kind: 'bracket'; entrants: Outcome[]; winners: number[] }
  | { kind: 'siege'; waves: number; cleared: number }
  /** `run` counts the races so far. `winners` are those of a prize draw, once it is over. */
  | { kind: 'race'; heats: number; run: number; winners: DrawWinner[] }
  | { kind: 'run'; cleared: number; deck: Question['options']; table: Question['options'] };

/** How a series of several matches stands. */
export interface SeriesCard {
  id: string;
  over: boolean;
  board: SeriesBoard;
}

/** One who came from the queue has a badge, by which a ban hides the name. */
export interface DrawWinner {
  name: string;
  badge?: string;
}

/** How a room's prize draw came out. `match` is its race, or its final. */
export interface DrawResult {
  match: string;
  winners: DrawWinner[];
}

export interface Question {
  title: string;
  options: { name: string; emoji: string; text: string }[];
}

/** The outcomes of a series' own market that can no longer win, as the series stands. */
export function ruledOut(board: SeriesBoard): number[] {
  switch (board.kind) {
    case 'bracket':
      return bracketOf(board.entrants.length, board.winners)
        .flat()
        .filter(({ winner }) => winner !== undefined)
        .flatMap(({ places, winner }) => places.filter((entrant) => entrant !== winner))
        .filter((entrant) => entrant !== undefined);
    case 'siege':
      // An outcome is a number of waves cleared.
      return Array.from({ length: board.cleared }, (_, waves) => waves);
    case 'belt':
    case 'party':
    case 'race':
    case 'run':
      return [];
  }
}
