import compression from 'compression';
import { Router } from 'express';
import { z } from 'zod';
import { content } from './content.ts';
import { secretIn } from './guest-cookie.ts';
import { refuse } from './refuse.ts';
import type { HttpServices } from './services.ts';

const pageQuery = z.object({
  before: z.string().optional(),
  limit: z.coerce.number().int().min(1).max(100).default(20),
});

export function api(services: HttpServices): Router {
  const { store, lobby } = services;
  const router = Router();
  router.use(compression(), (_, response, next) => {
    response.set('Cache-Control', 'no-store');
    next();
  });

  router.get('/rooms', async (_, response) => {
    response.json(await lobby.list());
  });

  router.use('/content', content(services));

  router.get('/matches', async (request, response) => {
    const query = pageQuery.safeParse(request.query);
    if (query.success) response.json(await store.listMatches(query.data));
    else refuse(response, 400, 'Give at most one "before", and a "limit" from 1 to 100.');
  });

  router.get('/matches/:id/replay', async ({ params: { id } }, response) => {
    const replay = await store.replayOf(id);
    if (!replay) return refuse(response, 404, 'There is no replay of that match.');
    response.attachment(`${id}.replay`).type('application/octet-stream');
    response.set('Cache-Control', 'public, max-age=31536000, immutable').send(replay);
  });

  router.get('/matches/:id/proof', async (request, response) => {
    const secret = secretIn(request);
    const guest = secret && (await store.guestBySecret(secret));
    if (!guest) return refuse(response, 403, 'Only a guest has bets to prove.');
    const proof = await store.proveBets({ match: request.params.id, guest: guest.id });
    if (proof) response.json(proof);
    else refuse(response, 404, 'No match of that id has locked.');
  });

  router.use((_, response) => refuse(response, 404, 'There is no such path.'));
  return router;
}
