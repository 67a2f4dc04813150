import type { IncomingMessage } from 'node:http';
import { parseCookie } from 'cookie';
import type { Response } from 'express';
import { DAY_MS } from '../../time.ts';

/** The most that browsers allow. */
const LIFE_MS = 400 * DAY_MS;

export const cookieIn = (request: IncomingMessage, name: string): string | undefined =>
  parseCookie(request.headers.cookie ?? '')[name];

/** A cookie that no script can read, and that no other site's posts carry. */
export function keepCookie(response: Response, name: string, value: string, path: string): void {
  // The page's own origin says whether it is HTTPS, proxy or not. Over HTTP, Secure is dropped.
  const secure = response.req.headers.origin?.startsWith('https:') ?? response.req.secure;
  response.cookie(name, value, { httpOnly: true, sameSite: 'lax', maxAge: LIFE_MS, path, secure });
}
