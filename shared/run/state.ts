import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { InputError } from '../input-error.ts';
import { lookUp } from '../rules/catalog.ts';
import type { Card, Content } from '../rules/content.ts';
import type { PayLine } from './economy.ts';
import type { ScoreLine } from './gauges.ts';
import type { SpotName } from './spots.ts';
import type { Terms } from './terms.ts';

/** Raise it with any change that makes a stored secret and moves give another run. */
export const RUN_RULES = 1;

/** What a run is dealt from. It never changes, and the secret stays on the server. */
export interface Shoe {
  secret: string;
  content: Content;
}

/** One copy of a card. `key` tells it from the others for the whole run. */
export interface Owned {
  key: number;
  card: string;
  level: number;
}

export interface RoundReport {
  round: number;
  target: number;
  score: number;
  seconds: number;
  /** Of the match, for checking it. */
  hash: string;
  lines: ScoreLine[];
  /** Empty for the round that ended the run. */
  pay: PayLine[];
}

/** A whole run as plain data. It is stored as it is, so only ever add to it. */
export interface RunState {
  /** How many moves have been made. */
  version: number;
  phase: 'draft' | 'place' | 'play' | 'payout' | 'shop' | 'over';
  /** Of the round in hand or, in the draft and the shop, of the next. */
  terms: Terms;
  gold: number;
  deck: Owned[];
  /** Cards ever owned. */
  gained: number;
  /** The cards on offer in the draft or the shop. */
  offers: string[];
  picks: number;
  rerolls: number;
  removals: number;
  /** Keys of cards, the next to be drawn first. */
  pile: number[];
  hand: number[];
  table: { key: number; at: SpotName }[];
  swaps: number;
  rounds: RoundReport[];
  /** It ended because its last round could not be played. */
  calledOff?: true;
}

/** A seed for one purpose, which gives away neither the secret nor any other purpose's seed. */
export const seedFor = ({ secret }: Shoe, purpose: string): string =>
  bytesToHex(hmac(sha256, utf8ToBytes(secret), utf8ToBytes(purpose)));

export function ownedOf({ deck }: RunState, key: number): Owned {
  const owned = deck.find((each) => each.key === key);
  if (!owned) throw new InputError('That card is not in your deck.');
  return owned;
}

export const cardOf = ({ content }: Shoe, { card }: Pick<Owned, 'card'>): Card =>
  lookUp(content, 'cards', card);
