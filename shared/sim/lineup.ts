import type { PieceCard, Side } from '../protocol.ts';
import type { Piece } from '../rules/content.ts';
import { describe } from '../rules/describe.ts';
import { fighterKit } from './kit.ts';
import type { FighterSpec, MatchSpec } from './spec.ts';

/** The sides as a page introduces them, with nothing left to look up. */
export function lineupOf({ fighters, content }: MatchSpec): Side[] {
  const cardOf = (piece: Piece, stacks?: number): PieceCard => {
    const { id, name, emoji } = piece;
    return { id, name, emoji, text: describe(piece, content, stacks) };
  };
  const introduce = (fighter: FighterSpec): Side['fighters'][number] => {
    const { look, weapon, items } = fighterKit(content, fighter);
    const stacksOf = (item: Piece) => items?.filter((other) => other === item).length;
    return {
      name: fighter.name,
      emoji: fighter.face,
      look,
      weapon: weapon && cardOf(weapon),
      items: items?.map((item) => cardOf(item, stacksOf(item))),
    };
  };

  const sides = Math.max(0, ...fighters.map(({ side }) => side + 1));
  return Array.from({ length: sides }, (_, side) => {
    const members = fighters.filter((fighter) => fighter.side === side).map(introduce);
    return { name: members.map(({ name }) => name).join(' & '), fighters: members };
  });
}
