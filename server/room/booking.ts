import type { FighterSpec } from '../../shared/engine/fighter.ts';
import { MOST_ITEMS } from '../../shared/engine/limits.ts';
import { lookUp } from '../../shared/engine/rules/catalog.ts';
import type { Content } from '../../shared/engine/rules/content.ts';
import { InputError } from '../../shared/input-error.ts';
import { ABOUT } from '../../shared/modes/about.ts';
import { layoutIn } from '../../shared/modes/layouts.ts';
import { entrantsIn, marblesFor } from '../../shared/modes/race/draw.ts';
import type { PlaylistEntry } from '../../shared/room/playlist.ts';
import { newId } from '../ids.ts';
import type { Contestant } from './line-up.ts';

/** A match that the host has staged. It is stored, so a later release has to read it. */
export interface Booking {
  id: string;
  entry: PlaylistEntry;
  /** Without one, the queue is called on. */
  cast?: Contestant[];
  /** A race's whole field, if the host has named it. */
  marbles?: FighterSpec[];
}

/** Refuses a match that could not be played. */
export function bookingOf(
  entry: PlaylistEntry,
  cast: readonly Contestant[],
  catalog: Content,
): Booking {
  const { least, most } = ABOUT[entry.mode].fighters;
  layoutIn(catalog, entry);
  const id = newId();
  const names = cast.flatMap(({ name }) => name ?? []);
  if (entry.mode === 'race' && names.length > 0) {
    const named = cast.filter(({ name }) => name);
    const entrants = entrantsIn(names).map((entrant, i) => {
      const { face = entrant.face, colour } = named[i] ?? {};
      return { ...entrant, face, colour };
    });
    const marbles = marblesFor(entrants, entry.winners ?? 1);
    return { id, entry, cast: [...cast], marbles };
  }
  if (cast.length > most) {
    const limit = least < most ? `at most ${most}` : most || 'no';
    throw new InputError(`That match takes ${limit} fighters, not ${cast.length}.`);
  }
  if (cast.some(({ items = [] }) => items.length > MOST_ITEMS)) {
    throw new InputError(`A fighter carries ${MOST_ITEMS} items at most.`);
  }
  const checked = cast.map(({ weapon, items, ...looks }) => ({
    ...looks,
    weapon: weapon && lookUp(catalog, 'weapons', weapon).id,
    items: items?.map((id) => lookUp(catalog, 'items', id).id),
  }));
  // House fighters make a chosen cast up to what the mode needs, and no further unless asked.
  const fighters = Math.max(least, ('teams' in entry && entry.teams) || 0);
  const sized = least < most && least > 0 ? { fighters, ...entry } : entry;
  return cast.length > 0 ? { id, entry: sized, cast: checked } : { id, entry };
}
