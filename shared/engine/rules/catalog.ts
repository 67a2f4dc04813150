import { InputError } from '../../input-error.ts';
import {
  type AnySection,
  type Content,
  contentFrom,
  entriesIn,
  type EntryOf,
  type Layout,
  type Piece,
  type Section,
} from './content.ts';
import { unknownWord } from './suggest.ts';

const SINGULAR = {
  weapons: 'weapon',
  items: 'item',
  statuses: 'status',
  units: 'unit',
  cards: 'card',
  arenas: 'arena',
  courses: 'course',
};

/** A piece in the pack takes the place of one with the same id. */
export const withPack = (catalog: Content, pack: Content): Content =>
  contentFrom((section) => {
    const pieces = [...entriesIn(catalog, section), ...entriesIn(pack, section)];
    return [...new Map(pieces.map((piece) => [piece.id, piece])).values()];
  });

/** Finds a piece by its id, in any letter case. */
export function lookUp<S extends AnySection>(content: Content, section: S, id: string): EntryOf<S> {
  const wanted = id.trim().toLowerCase();
  const pieces = entriesIn(content, section);
  const found = pieces.find((piece) => piece.id === wanted);
  if (found) return found;
  const known = pieces.map((piece) => piece.id);
  throw new InputError(unknownWord(SINGULAR[section], wanted, known));
}

/** Some pieces, with all that they can bring into play: what a match must carry with it. */
export function contentUsedBy(catalog: Content, pieces: readonly (Piece | Layout)[]): Content {
  const used = new Set(pieces);
  for (const piece of used) {
    for (const [section, id] of referencesIn(piece)) {
      const other = catalog[section].find((candidate) => candidate.id === id);
      if (other) used.add(other);
    }
  }
  return contentFrom((section) => entriesIn(catalog, section).filter((piece) => used.has(piece)));
}

function* referencesIn(value: unknown): Generator<[Section, unknown]> {
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value) as [string, unknown][]) {
    if (key === 'status') yield ['statuses', (inner as { id?: string }).id ?? inner];
    else if (key === 'has' || key === 'otherHas') yield ['statuses', inner];
    else if (key === 'unit') yield ['units', inner];
    else if (key === 'weapon' || key === 'offhand') yield ['weapons', inner];
    else yield* referencesIn(inner);
  }
}
