import { hash, randomBytes } from 'node:crypto';

/** Lower case without look-alikes, since a match's id is read out and typed as a link. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
const ID_LENGTH = 12;

/** Sixty random bits: not to be guessed, and made without asking the store. */
export const newId = (): string =>
  Array.from(randomBytes(ID_LENGTH), (byte) => ALPHABET[byte % ALPHABET.length]).join('');

export const newSecret = (): string => randomBytes(32).toString('hex');

// A secret is 256 random bits, so a fast hash is enough to make a stolen database useless.
export const hashOf = (secret: string): string => hash('sha256', secret);
