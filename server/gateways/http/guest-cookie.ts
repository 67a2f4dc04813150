import type { IncomingMessage } from 'node:http';
import type { Response } from 'express';
import { hashOf } from '../../ids.ts';
import type { Store } from '../../store/operations.ts';
import type { Guest } from '../../store/people/guests.ts';
import { cookieIn, keepCookie } from './cookies.ts';

const NAME = 'arena_guest';

export function secretIn(request: IncomingMessage): string | undefined {
  const secret = cookieIn(request, NAME);
  return secret !== undefined && /^[0-9a-f]{64}$/.test(secret) ? secret : undefined;
}

/** Every visit starts the cookie's life again. */
export const keepSecret = (response: Response, secret: string, path: string): void =>
  keepCookie(response, NAME, secret, path);

export async function guestOf(request: IncomingMessage, store: Store): Promise<Guest | undefined> {
  const secret = secretIn(request);
  return secret === undefined ? undefined : store.guestBySecretHash(hashOf(secret));
}
