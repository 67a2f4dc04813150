import { describe } from '../rules/describe.ts';
import type { Piece } from '../rules/content.ts';
import type { BallLook } from '../track/look.ts';
import { fighterKit } from './kit.ts';
import type { MatchSpec } from './spec.ts';

export interface PieceCard {
  id: string;
  name: string;
  emoji: string;
  text: string;
}

/** A fighter as a page introduces it, with nothing left to look up. */
export interface Contender {
  side: number;
  name: string;
  face: string;
  look: BallLook;
  weapon?: PieceCard;
  items: (PieceCard & { stacks: number })[];
}

export function lineupOf({ fighters, content }: MatchSpec): Contender[] {
  const cardOf = (piece: Piece, stacks?: number): PieceCard => {
    const { id, name, emoji } = piece;
    return { id, name, emoji, text: describe(piece, content, stacks) };
  };
  return fighters.map((fighter) => {
    const { look, weapon, items = [] } = fighterKit(content, fighter);
    const { side, name, face } = fighter;
    const stacked = [...new Set(items)].map((item) => {
      const stacks = items.filter((other) => other === item).length;
      return { ...cardOf(item, stacks), stacks };
    });
    return { side, name, face, look, weapon: weapon && cardOf(weapon), items: stacked };
  });
}
