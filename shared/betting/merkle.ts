import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Bet } from './market.ts';

/** Shows that a bet is under a root: the hashes to join it with, from the leaves up. */
export interface BetProof {
  bet: Bet;
  path: string[];
}

/** SHA-256 of a text, in hex. */
type Hash = (text: string) => string;
const portable: Hash = (text) => bytesToHex(sha256(utf8ToBytes(text)));

// The prefixes keep a branch from passing as a bet. A leaf names no guest, so a path leaks none.
const leafText = ({ market, outcome, stake, nonce }: Bet) =>
  `bet:${market}:${outcome}:${stake}:${nonce}`;
const pairText = (a: string, b: string) => (a < b ? `pair:${a}:${b}` : `pair:${b}:${a}`);

/** The Merkle tree of the bets that close with one match. Their order makes no difference. */
export class BetTree {
  readonly root: string;
  private readonly levels: string[][] = [];

  /** A server passes its native `hash`, which is several times faster. */
  constructor(bets: readonly Bet[], hash = portable) {
    let level = bets.map((bet) => hash(leafText(bet))).toSorted();
    while (level.length > 1) {
      this.levels.push(level);
      level = pairUp(level, hash);
    }
    this.root = level[0] ?? hash('no bets');
  }

  prove(bet: Bet): BetProof {
    const index = this.levels[0]?.indexOf(portable(leafText(bet))) ?? 0;
    return {
      bet,
      path: this.levels.flatMap((level, height) => level[(index >> height) ^ 1] ?? []),
    };
  }
}

/** An odd one out moves up as it is. */
function pairUp(level: readonly string[], hash: Hash): string[] {
  return level.flatMap((left, i) => {
    if (i % 2 === 1) return [];
    const right = level[i + 1];
    return right === undefined ? left : hash(pairText(left, right));
  });
}

export const provesBet = ({ bet, path }: BetProof, root: string): boolean =>
  path.reduce((a, b) => portable(pairText(a, b)), portable(leafText(bet))) === root;
