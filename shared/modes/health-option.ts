import { z } from 'zod';

export const MOST_HEALTH = 10_000;
const error = `must be a whole number from 1 to ${MOST_HEALTH}`;

/** What a fighter starts with, in place of 100. A mode's own handicaps multiply it. */
export const healthOption = z.int(error).min(1, error).max(MOST_HEALTH, error).optional();
