import type { Kit } from '../engine/ball.ts';
import type { Content, Piece } from '../engine/rules/content.ts';
import { describe } from './describe.ts';
import type { PieceCard, Side } from './side.ts';

/** One ball as a page introduces it, with nothing left to look up. */
function introduce(content: Content, kit: Kit): Side['fighters'][number] {
  const { look, unit, weapon = unit, items } = kit;
  const cardOf = (piece: Piece, stacks?: number): PieceCard => {
    const { id, name, emoji } = piece;
    return { id, name, emoji, text: describe(piece, content, stacks) };
  };
  const stacksOf = (item: Piece) => items?.filter((other) => other === item).length;
  return {
    name: look.name ?? '',
    emoji: look.emoji,
    look,
    weapon: weapon && cardOf(weapon),
    items: items?.map((item) => cardOf(item, stacksOf(item))),
  };
}

/** A side without a name goes by its members' names. */
export function sideOf(content: Content, kits: readonly Kit[], name?: string): Side {
  const fighters = kits.map((kit) => introduce(content, kit));
  return { name: name ?? fighters.map((fighter) => fighter.name).join(' & '), fighters };
}
