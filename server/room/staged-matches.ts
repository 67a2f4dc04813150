import type { StagedMatch } from '../../shared/api/console.ts';
import { counted } from '../../shared/counted.ts';
import { ROUNDS_TO_WIN } from '../../shared/modes/run/terms.ts';
import type { SeriesBoard } from '../../shared/modes/series-board.ts';
import type { Room } from './room.ts';

const list = new Intl.ListFormat('en');

/** The match on show counts until it has ended. */
function whatIsLeft(board: SeriesBoard): string {
  switch (board.kind) {
    case 'bracket': {
      const duels = board.entrants.length - 1 - board.winners.length;
      return `the tournament (${counted(duels, 'duel')} to go)`;
    }
    case 'siege':
      return `the invasion (at most ${counted(board.waves - board.cleared, 'wave')} to go)`;
    case 'race':
      return `the marble race (${counted(board.heats + 1 - board.run, 'race')} to go)`;
    case 'belt':
      return 'the belt fight';
    case 'party':
      return 'the party';
    case 'run':
      return `the crowd run (at most ${counted(ROUNDS_TO_WIN - board.cleared, 'round')} to go)`;
  }
}

/** What the host has staged, in order. A series that has begun is played to its end first. */
export function stagedIn({ feed, scheduler }: Pick<Room, 'feed' | 'scheduler'>): StagedMatch[] {
  const series = feed.view.series.find(({ over }) => !over);
  const underWay = series ? whatIsLeft(series.board) : 'the match that is up next';
  const staged = scheduler.stagedMatches;
  return staged.map((match, place) => {
    const ahead = staged.slice(0, place).map(({ title }) => title.toLowerCase());
    const after = place === 0 ? underWay : `${underWay} and the staged ${list.format(ahead)}`;
    return { ...match, after };
  });
}
