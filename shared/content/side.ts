import type { BallLook } from '../track/look.ts';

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
  fighters: {
    name: string;
    emoji: string;
    look: BallLook;
    weapon?: PieceCard;
    items?: PieceCard[];
  }[];
}
