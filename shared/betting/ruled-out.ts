import { bracketOf } from '../bracket.ts';
import type { SeriesBoard } from '../series.ts';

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
    case 'run':
      return [];
  }
}
