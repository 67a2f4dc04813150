// The order in which a playlist is played, and so when each entrant's turn comes.
import { ABOUT } from '../../shared/modes/about.ts';
import { STAGINGS } from '../../shared/modes/formats.ts';
import type { Line } from '../../shared/modes/lines.ts';
import { type Playlist, type PlaylistEntry, titleOf } from '../../shared/room/playlist.ts';
import type { Due } from '../../shared/room/taking-part.ts';

/** Nobody is told of a turn that is further off than this. */
const MOST_FORESEEN = 100;

/** What is left of this time round a playlist. */
export interface Lap {
  entries: readonly PlaylistEntry[];
  mayJump: boolean;
}

export const NO_LAP: Lap = { entries: [], mayJump: false };

/**
 * After a duel, an entry that people are waiting for jumps ahead. Each still plays once a lap, apart
 * from a game that nobody wants, which plays only if the playlist has nothing else.
 */
export function nextIn(playlist: Playlist, before: Lap, isAwaited: (line: Line) => boolean) {
  const hasTakers = ({ mode }: PlaylistEntry): boolean => {
    const { line } = STAGINGS[mode];
    return line !== undefined && isAwaited(line);
  };
  const isDue = (entry: PlaylistEntry) =>
    !('ifWanted' in entry && entry.ifWanted) || hasTakers(entry);
  const goesOn = playlist.some(isDue) ? before.entries.some(isDue) : before.entries.length > 0;
  const { entries, mayJump } = goesOn ? before : { ...NO_LAP, entries: playlist };
  const awaited = mayJump ? entries.findIndex(hasTakers) : -1;
  const place = awaited >= 0 ? awaited : Math.max(0, entries.findIndex(isDue));
  const entry = entries[place];
  if (!entry) throw new Error('The playlist is empty');
  const lap: Lap = {
    entries: entries.toSpliced(place, 1),
    mayJump: ABOUT[entry.mode].headToHead === true,
  };
  return { entry, lap };
}

/** How many an entry takes from its queue at most. */
export function mostCalledBy(entry: PlaylistEntry): number {
  const { usualCall = ABOUT[entry.mode].fighters.most } = STAGINGS[entry.mode];
  return Math.max(usualCall, ('fighters' in entry && entry.fighters) || 0);
}

/** The entries to come, if the queue stays as it is. `staged` has nothing for one that takes nobody from it. */
export function* comingEntries(
  staged: readonly (PlaylistEntry | undefined)[],
  playlist: Playlist,
  from: Lap,
  isAwaited: (line: Line) => boolean,
): Generator<PlaylistEntry | undefined> {
  yield* staged;
  for (let count = 0, lap = from; count < MOST_FORESEEN; count++) {
    const next = nextIn(playlist, lap, isAwaited);
    lap = next.lap;
    yield next.entry;
  }
}

/** By guest. It takes them out of `uncalled`, which has each line in order. */
export function duesAmong(
  coming: Iterable<PlaylistEntry | undefined>,
  uncalled: ReadonlyMap<Line, string[]>,
): Map<string, Due> {
  const dues = new Map<string, Due>();
  // The event that has been announced comes first.
  let after = 0;
  for (const entry of coming) {
    after++;
    const line = entry && STAGINGS[entry.mode].line;
    if (!line) continue;
    const due = { title: titleOf(entry), after };
    for (const guest of uncalled.get(line)?.splice(0, mostCalledBy(entry)) ?? [])
      dues.set(guest, due);
    if ([...uncalled.values()].every(({ length }) => length === 0)) break;
  }
  return dues;
}
