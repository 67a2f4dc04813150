import { setImmediate } from 'node:timers/promises';
import type { ExactRules } from '../../shared/api/codex.ts';
import { describe, describeRules } from '../../shared/content/describe.ts';
import { describeParts } from '../../shared/content/describe-layout.ts';
import type { PieceCard } from '../../shared/content/side.ts';
import {
  type AnySection,
  type Content,
  entriesIn,
  LAYOUT_SECTIONS,
  type Piece,
  SECTIONS,
} from '../../shared/engine/rules/content.ts';
import { ABOUT } from '../../shared/modes/about.ts';

export type Listing = Record<AnySection, (PieceCard & ExactRules)[]>;

export const exactRulesOf = (piece: Piece, catalog: Content, stacks?: number): ExactRules =>
  piece.says === undefined ? {} : { rules: describeRules(piece, catalog, stacks) };

/** A large pack takes a third of a second to describe, so sockets are let in after every few pieces. */
const PIECES_AT_ONCE = 16;

function cardOf(piece: Piece, catalog: Content) {
  const { id, name, emoji } = piece;
  const game = 'game' in piece && piece.game ? `In ${ABOUT[piece.game].title}: ` : '';
  return {
    id,
    name,
    emoji,
    text: game + describe(piece, catalog),
    ...exactRulesOf(piece, catalog),
  };
}

/** Each piece of `content` with its text. `catalog` holds whatever they refer to. */
export async function listingOf(content: Content, catalog: Content = content): Promise<Listing> {
  const listing = {} as Listing;
  for (const section of SECTIONS) {
    listing[section] = [];
    for (const piece of content[section]) {
      if (listing[section].push(cardOf(piece, catalog)) % PIECES_AT_ONCE === 0)
        await setImmediate();
    }
  }
  for (const section of LAYOUT_SECTIONS) {
    listing[section] = entriesIn(content, section).map((layout) => {
      const { id, name, emoji, says } = layout;
      const parts = describeParts(layout, catalog);
      return { id, name, emoji, text: says ?? parts, ...(says && { rules: parts }) };
    });
  }
  return listing;
}
