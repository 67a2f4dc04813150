import compression from 'compression';
import { Router } from 'express';
import { z } from 'zod';
import { content } from './content.ts';
import { guestOf } from './guest-cookie.ts';
import { host } from './host.ts';
import { moving } from './moving.ts';
import { ratings } from './ratings.ts';
import { refuse } from './refuse.ts';
import { rooms } from './rooms.ts';
import { runs } from './runs.ts';
import type { HttpServices } from './services.ts';

const pageQuery = z.object({
  room: z.string().optional(),
  before: z.string().optional(),
  limit: z.coerce.number().int().min(1).max(100).default(20),
});

export function api(services: HttpServices): Router {
  const { access, store } = services;
  const router = Router();
  router.use(compression(), (_, response, next) => {
    response.set('Cache-Control', 'no-store');
    next();
  });

  router.use('/host', host(services));
  router.use('/rooms', rooms(services));
  router.use('/ratings', ratings(services));
  router.use('/move', moving(services));
  router.use('/runs', runs(services));
  router.use('/content', content(services));

  router.get('/matches', async (request, response) => {
    const query = pageQuery.safeParse(request.query);
    if (!query.success) {
      return refuse(response, 400, 'Give at most one "before", and a "limit" from 1 to 100.');
    }
    const { room } = query.data;
    if (room !== undefined && !(await access.room(request, room))) {
      return refuse(response, 404, 'There is no such room.');
    }
    response.json(await store.listMatches(query.data));
  });

  router.get('/matches/:id/replay', async (request, response) => {
    const { id } = request.params;
    const room = await access.roomOfMatch(request, id);
    const replay = room && (await store.replayOf(id));
    if (!replay) return refuse(response, 404, 'There is no replay of that match.');
    response.attachment(`${id}.replay`).type('application/octet-stream');
    const reach = room.invitation === null ? 'public' : 'private';
    response.set('Cache-Control', `${reach}, max-age=31536000, immutable`).send(replay);
  });

  router.get('/matches/:id/proof', async (request, response) => {
    const guest = await guestOf(request, store);
    if (!guest) return refuse(response, 403, 'Only a guest has bets to prove.');
    const match = request.params.id;
    const room = await access.roomOfMatch(request, match);
    const proof = room && (await store.proveBets({ match, guest: guest.id }));
    if (proof) response.json(proof);
    else refuse(response, 404, 'No match of that id has locked.');
  });

  router.use((_, response) => refuse(response, 404, 'There is no such path.'));
  return router;
}
