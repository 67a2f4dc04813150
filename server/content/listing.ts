import type { ExactRules } from '../../shared/api/codex.ts';
import { describe, describeRules } from '../../shared/content/describe.ts';
import type { PieceCard } from '../../shared/content/side.ts';
import {
  type Content,
  type Piece,
  type Section,
  SECTIONS,
} from '../../shared/engine/rules/content.ts';

export type Listing = Record<Section, (PieceCard & ExactRules)[]>;

export const exactRulesOf = (piece: Piece, catalog: Content, stacks?: number): ExactRules =>
  piece.says === undefined ? {} : { rules: describeRules(piece, catalog, stacks) };

/** Each piece of `content` with its text. `catalog` holds whatever they refer to. */
export function listingOf(content: Content, catalog: Content = content): Listing {
  const cardsOf = (section: Section) =>
    content[section].map((piece) => {
      const { id, name, emoji } = piece;
      return { id, name, emoji, text: describe(piece, catalog), ...exactRulesOf(piece, catalog) };
    });
  return Object.fromEntries(SECTIONS.map((section) => [section, cardsOf(section)])) as Listing;
}
