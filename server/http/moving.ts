import { Router } from 'express';
import { z } from 'zod';
import { MOVE_MINUTES } from '../../shared/crowd.ts';
import { newId, newSecret } from '../ids.ts';
import { bodyOf } from './body.ts';
import { guestOf, keepSecret } from './guest-cookie.ts';
import { perMinute } from './rate-limit.ts';
import { refuse } from './refuse.ts';
import type { HttpServices } from './services.ts';

/** Per address and minute. */
const MAX_MOVES = 120;

/** Taking a guest to another device, by a code that works once. */
export function moving({ store, basePath }: HttpServices): Router {
  return Router()
    .use(perMinute(MAX_MOVES))
    .post('/', async (request, response) => {
      const guest = await guestOf(request, store);
      if (!guest) return refuse(response, 403, 'Place a bet first: there is nothing to move yet.');
      const code = newId() + newId();
      const expiresAt = Date.now() + MOVE_MINUTES * 60_000;
      await store.offerMove({ guest: guest.id, code, expiresAt });
      response.json({ code });
    })
    .put('/', async (request, response) => {
      const { code } = bodyOf(request, z.object({ code: z.string() }));
      const secret = newSecret();
      const guest = await store.acceptMove({ code, secret });
      if (!guest) {
        return refuse(response, 410, 'That link has been used or has run out. Make a new one.');
      }
      keepSecret(response, secret, basePath);
      response.json({ name: guest.name });
    });
}
