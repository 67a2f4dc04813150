import { parseCookie } from 'cookie';
import type { Request, Response } from 'express';

const NAME = 'arena_guest';
/** The most that browsers allow. Every visit starts it again. */
const LIFE_MS = 400 * 24 * 60 * 60 * 1000;

export function secretIn(request: Request): string | undefined {
  const secret = parseCookie(request.headers.cookie ?? '')[NAME];
  return secret !== undefined && /^[0-9a-f]{64}$/.test(secret) ? secret : undefined;
}

export function keepSecret(response: Response, secret: string, path: string): void {
  // The page's own origin says whether it is HTTPS, proxy or not. Over HTTP, Secure is dropped.
  const secure = response.req.headers.origin?.startsWith('https:') ?? response.req.secure;
  response.cookie(NAME, secret, { httpOnly: true, sameSite: 'lax', maxAge: LIFE_MS, path, secure });
}
