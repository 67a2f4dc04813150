import { createHash } from 'node:crypto';

export const BADGE_LENGTH = 10;

/** Marks a guest's fighter in public, where it lets their own page alone pick it out. */
export const badgeOf = (guest: string): string =>
  createHash('sha256').update(`badge of ${guest}`).digest('base64url').slice(0, BADGE_LENGTH);
