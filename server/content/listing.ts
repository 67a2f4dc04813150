import type { ExactRules } from '../../shared/api/codex.ts';
import { describe, describeRules } from '../../shared/content/describe.ts';
import { describeParts } from '../../shared/content/describe-layout.ts';
import type { PieceCard } from '../../shared/content/side.ts';
import {
  type AnySection,
  type Content,
  entriesIn,
  LAYOUT_SECTIONS,
  type LayoutSection,
  type Piece,
  type Section,
  SECTIONS,
} from '../../shared/engine/rules/content.ts';
import { ABOUT } from '../../shared/modes/about.ts';

export type Listing = Record<AnySection, (PieceCard & ExactRules)[]>;

export const exactRulesOf = (piece: Piece, catalog: Content, stacks?: number): ExactRules =>
  piece.says === undefined ? {} : { rules: describeRules(piece, catalog, stacks) };

/** Each piece of `content` with its text. `catalog` holds whatever they refer to. */
export function listingOf(content: Content, catalog: Content = content): Listing {
  const cardsOf = (section: Section) =>
    content[section].map((piece) => {
      const { id, name, emoji } = piece;
      const game = 'game' in piece && piece.game ? `In ${ABOUT[piece.game].title}: ` : '';
      return {
        id,
        name,
        emoji,
        text: game + describe(piece, catalog),
        ...exactRulesOf(piece, catalog),
      };
    });
  const layoutsOf = (section: LayoutSection) =>
    entriesIn(content, section).map((layout) => {
      const { id, name, emoji, says } = layout;
      const parts = describeParts(layout, catalog);
      return { id, name, emoji, text: says ?? parts, ...(says && { rules: parts }) };
    });
  return Object.fromEntries([
    ...SECTIONS.map((section) => [section, cardsOf(section)]),
    ...LAYOUT_SECTIONS.map((section) => [section, layoutsOf(section)]),
  ]) as Listing;
}
