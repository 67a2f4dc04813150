import type { RequestHandler } from 'express';
import { type Options, rateLimit } from 'express-rate-limit';
import { refuse } from './refuse.ts';

export const MINUTE_MS = 60_000;

/** For each address. */
export const perMinute = (limit: number, options?: Partial<Options>): RequestHandler =>
  rateLimit({
    limit,
    windowMs: MINUTE_MS,
    // Its checks would log a stack trace whenever a client sent a forwarding header.
    validate: false,
    handler: (_, response) => refuse(response, 429, 'Too many requests. Try again in a minute.'),
    ...options,
  });
