import { InputError } from '../../input-error.ts';
import { type Content, type Piece, type Section, SECTIONS } from './content.ts';
import { unknownWord } from './suggest.ts';

const SINGULAR = {
  weapons: 'weapon',
  items: 'item',
  statuses: 'status',
  units: 'unit',
  cards: 'card',
};

const eachSection = (make: (section: Section) => Piece[]): Content =>
  Object.fromEntries(SECTIONS.map((section) => [section, make(section)])) as Content;

/** A piece in the pack takes the place of one with the same id. */
export const withPack = (catalog: Content, pack: Content): Content =>
  eachSection((section) => {
    const pieces = [...catalog[section], ...pack[section]];
    return [...new Map(pieces.map((piece) => [piece.id, piece])).values()];
  });

/** Finds a piece by its id, in any letter case. */
export function lookUp<S extends Section>(
  content: Content,
  section: S,
  id: string,
): Content[S][number] {
  const wanted = id.trim().toLowerCase();
  const pieces: Piece[] = content[section];
  const found = pieces.find((piece) => piece.id === wanted);
  if (found) return found as Content[S][number];
  const known = pieces.map((piece) => piece.id);
  throw new InputError(unknownWord(SINGULAR[section], wanted, known));
}

/** Some pieces, with all that they can bring into play: what a match must carry with it. */
export function contentUsedBy(catalog: Content, pieces: readonly Piece[]): Content {
  const used = new Set(pieces);
  for (const piece of used) {
    for (const [section, id] of referencesIn(piece)) {
      const other = catalog[section].find((candidate) => candidate.id === id);
      if (other) used.add(other);
    }
  }
  return eachSection((section) => catalog[section].filter((piece) => used.has(piece)));
}

function* referencesIn(value: unknown): Generator<[Section, unknown]> {
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value) as [string, unknown][]) {
    if (key === 'status') yield ['statuses', (inner as { id?: string }).id];
    else if (key === 'has' || key === 'otherHas') yield ['statuses', inner];
    else if (key === 'unit') yield ['units', inner];
    else if (key === 'weapon' || key === 'offhand') yield ['weapons', inner];
    else yield* referencesIn(inner);
  }
}
