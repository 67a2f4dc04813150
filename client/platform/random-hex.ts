import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';

/** 128 bits, for an id, a nonce or a seed. */
export const randomHex = (): string => bytesToHex(randomBytes(16));
