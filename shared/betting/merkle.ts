import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Bet } from './market.ts';

/** Shows that a bet is under a root: the hashes to join it with, from the leaves up. */
export interface BetProof {
  bet: Bet;
  path: string[];
}

// The prefixes keep a branch from passing as a bet. A leaf names no guest, so a path leaks none.
const hash = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));
const leafOf = ({ market, outcome, stake, nonce }: Bet): string =>
  hash(`bet:${market}:${outcome}:${stake}:${nonce}`);
const join = (a: string, b: string): string => hash(a < b ? `pair:${a}:${b}` : `pair:${b}:${a}`);

/** The Merkle tree of the bets that close with one match. Their order makes no difference. */
export class BetTree {
  readonly root: string;
  private readonly levels: string[][] = [];

  constructor(bets: readonly Bet[]) {
    let level = bets.map(leafOf).toSorted();
    while (level.length > 1) {
      this.levels.push(level);
      level = pairUp(level);
    }
    this.root = level[0] ?? hash('no bets');
  }

  prove(bet: Bet): BetProof {
    const index = this.levels[0]?.indexOf(leafOf(bet)) ?? 0;
    return {
      bet,
      path: this.levels.flatMap((level, height) => level[(index >> height) ^ 1] ?? []),
    };
  }
}

/** An odd one out moves up as it is. */
function pairUp(level: readonly string[]): string[] {
  return level.flatMap((left, i) => {
    if (i % 2 === 1) return [];
    const right = level[i + 1];
    return right === undefined ? left : join(left, right);
  });
}

export const provesBet = ({ bet, path }: BetProof, root: string): boolean =>
  path.reduce(join, leafOf(bet)) === root;
