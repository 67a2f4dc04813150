import type { PieceCard } from '../content/side.ts';
import type { AnySection } from '../engine/rules/content.ts';
import type { CardFace } from '../modes/run/card-face.ts';

/** How duels on this server have ended for the fighters that brought a piece into them. */
export interface PieceRecord {
  wins: number;
  losses: number;
  draws: number;
}

export interface ExactRules {
  /** What the rules say, given only where `text` is the author's own sentence. */
  rules?: string;
}

export interface CodexEntry extends PieceCard, ExactRules {
  record: PieceRecord;
  /** A host's pack added or changed it. */
  fromPack: boolean;
}

/** `GET api/content` */
export interface Codex extends Record<AnySection, CodexEntry[]> {
  /** `faces` has one for each level. */
  cards: (CodexEntry & { faces: (CardFace & ExactRules)[] })[];
}
