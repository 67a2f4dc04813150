import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { PICTURE_ID_LENGTH } from '../pictures.ts';

/** It follows from the bytes, so a match's commitment holds for its pictures too. */
export const pictureIdOf = (bytes: Uint8Array): string =>
  bytesToHex(sha256(bytes)).slice(0, PICTURE_ID_LENGTH);
