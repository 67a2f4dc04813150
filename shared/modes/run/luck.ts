// A daily run shares its deal with everyone, but its balls are thrown by a secret of its own.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { InputError } from '../../input-error.ts';

/** No run gets this far: its target has long passed the highest score. */
export const LAST_ROUND = 40;

/**
 * One link of a hash chain, in which each round's key is the hash of the next round's. So a key
 * proves the rounds up to its own and tells nothing of later ones, and a run can be verified while
 * it may still go on. The server holds the last round's key, and commits to round 0's.
 */
export interface Luck {
  round: number;
  key: string;
}

/** The chain cut back to an earlier round. It cannot be made longer. */
export function luckUpTo(luck: Luck, round: number): Luck {
  if (round > luck.round) throw new InputError(`The luck of round ${round} has not been told.`);
  let key = hexToBytes(luck.key);
  for (let at = luck.round; at > round; at--) key = sha256(key);
  return { round, key: bytesToHex(key) };
}
