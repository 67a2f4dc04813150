import { type BallLook, type Tint } from '../track/look.ts';

/** A weapon or an item, with the text that its rules generate. */
export interface PieceCard {
  id: string;
  name: string;
  emoji: string;
  text: string;
}

/** Those who win together, as a page introduces them. */
export interface Side {
  name: string;
  /** In place of the usual one for its place in the lineup. */
  colour?: Tint;
  fighters: {
    name: string;
    emoji: string;
    look: BallLook;
    weapon?: PieceCard;
    items?: PieceCard[];
  }[];
}

export const inColours = (sides: Side[], colours: readonly Tint[] = []): Side[] =>
  sides.map((side, i) => (colours[i] ? { ...side, colour: colours[i] } : side));
