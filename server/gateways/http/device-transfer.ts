import { Router } from 'express';
import { z } from 'zod';
import { MOVE_MINUTES, type MovePreview } from '../../../shared/room/crowd.ts';
import { newId, newSecret } from '../../ids.ts';
import { bodyOf } from './body.ts';
import { guestOf, keepSecret } from './guest-cookie.ts';
import { perMinute } from './rate-limit.ts';
import { refuse } from './refuse.ts';
import type { HttpServices } from './services.ts';

/** Per address and minute. */
const MAX_MOVES = 120;
const CODE = z.object({ code: z.string() });
const SPENT = 'That link has been used or has run out. Make a new one.';

/** Taking a guest to another device, by a code that works once. */
export function deviceTransfer({ store, basePath }: HttpServices): Router {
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
    .post('/preview', async (request, response) => {
      const brought = await store.guestByMoveCode(bodyOf(request, CODE).code);
      if (!brought) return refuse(response, 410, SPENT);
      const here = await guestOf(request, store);
      const own = here?.id === brought.id;
      const replaces = own ? undefined : here?.name;
      response.json({ name: brought.name, own, replaces } satisfies MovePreview);
    })
    .put('/', async (request, response) => {
      const { code } = bodyOf(request, CODE);
      const secret = newSecret();
      const guest = await store.acceptMove({ code, secret });
      if (!guest) return refuse(response, 410, SPENT);
      keepSecret(response, secret, basePath);
      response.json({ name: guest.name });
    });
}
