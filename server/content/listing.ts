import type { PieceCard } from '../../shared/protocol.ts';
import { type Content, type Section, SECTIONS } from '../../shared/rules/content.ts';
import { describe } from '../../shared/rules/describe.ts';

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
