import { describe } from '../../shared/content/describe.ts';
import type { PieceCard } from '../../shared/content/side.ts';
import { type Content, type Section, SECTIONS } from '../../shared/engine/rules/content.ts';

export type Listing = Record<Section, PieceCard[]>;

/** Each piece of `content` with its generated text. `catalog` holds whatever they refer to. */
export function listingOf(content: Content, catalog: Content = content): Listing {
  const cardsOf = (section: Section): PieceCard[] =>
    content[section].map((piece) => {
      const { id, name, emoji } = piece;
      return { id, name, emoji, text: describe(piece, catalog) };
    });
  return Object.fromEntries(SECTIONS.map((section) => [section, cardsOf(section)])) as Listing;
}
