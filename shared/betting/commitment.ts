import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

/** Binds the server to a secret and a match before any bet is taken. Hex in, hex out. */
export const commitTo = (secret: string, spec: object): string =>
  bytesToHex(sha256(concatBytes(hexToBytes(secret), utf8ToBytes(canonical(spec)))));

/** The match's seed, from the secret and the Merkle root of the bets. */
export const seedOf = (secret: string, root: string): string =>
  bytesToHex(hmac(sha256, hexToBytes(secret), hexToBytes(root)));

/** JSON with sorted keys, which is the same however the data was stored in between. */
const canonical = (data: object): string =>
  JSON.stringify(data, (_key, value: unknown) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
