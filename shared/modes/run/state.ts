import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { commitTo } from '../../betting/commitment.ts';
import { lookUp } from '../../engine/rules/catalog.ts';
import type { Card, Content } from '../../engine/rules/content.ts';
import type { Firings } from '../../engine/scoring.ts';
import { InputError } from '../../input-error.ts';
import type { PayLine } from './economy.ts';
import type { ScoreLine } from './gauges.ts';
import type { Nudge } from './launch.ts';
import { type Luck, luckUpTo } from './luck.ts';
import type { Setup } from './setup.ts';
import type { SpotName } from './spots.ts';
import type { Terms } from './terms.ts';

/**
 * Raise it with any change to how a new run is dealt or played, and keep the older ways working.
 * From 2, a daily run has luck of its own. From 3, a run has a setup.
 */
export const RUN_RULES = 3;
export const RULES_WITH_SETUP = 3;

/** What a run is dealt from. It never changes, and the secrets stay on the server. */
export interface Shoe {
  secret: string;
  content: Content;
  /** Seeds the rounds' physics. Without it, the secret does. */
  luck?: Luck;
  /** With it come aims, nudges, bosses and pay for overkill. */
  setup?: Setup;
}

/** Binds the server to all that a run is dealt from. */
export function commitmentOf({ secret, content, luck, setup }: Shoe): string {
  const more = { ...(luck && { luck: luckUpTo(luck, 0).key }), ...(setup && { setup }) };
  return commitTo(secret, luck || setup ? { content, ...more } : content);
}

/** One copy of a card. `key` tells it from the others for the whole run. */
export interface Owned {
  key: number;
  card: string;
  level: number;
  growth?: number;
}

export interface RoundReport {
  round: number;
  target: number;
  score: number;
  seconds: number;
  /** Of the match, for checking it. */
  hash: string;
  lines: (ScoreLine & { fired?: Firings; grew?: number })[];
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
  /** A ball's `aim` is where it is launched, in degrees clockwise from the right. */
  table: { key: number; at: SpotName; aim?: number }[];
  /** Of the round in play, or the last one. */
  nudged?: Nudge[];
  /** Its shoe's. */
  setup?: Setup;
  swaps: number;
  rounds: RoundReport[];
  /** It ended because its last round could not be played. */
  calledOff?: true;
}

/** A seed for one purpose, which gives away neither the secret nor any other purpose's seed. */
export const seedFor = ({ secret }: Pick<Shoe, 'secret'>, purpose: string): string =>
  bytesToHex(hmac(sha256, utf8ToBytes(secret), utf8ToBytes(purpose)));

export function ownedOf({ deck }: RunState, key: number): Owned {
  const owned = deck.find((each) => each.key === key);
  if (!owned) throw new InputError('That card is not in your deck.');
  return owned;
}

export const cardOf = ({ content }: Shoe, { card }: Pick<Owned, 'card'>): Card =>
  lookUp(content, 'cards', card);
