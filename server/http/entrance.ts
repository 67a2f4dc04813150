import { type RequestHandler, Router } from 'express';
import { rateLimit } from 'express-rate-limit';
import { nameFor } from '../guests/names.ts';
import { newId, newSecret } from '../ids.ts';
import type { HttpServices } from './services.ts';
import { keepSecret, secretIn } from './guest-cookie.ts';
import { refuse } from './refuse.ts';

// Per address and minute, with room for a whole hall behind one router.
export const MAX_NEW_GUESTS = 300;
const MAX_SEATS = 3000;

const perMinute = (limit: number): RequestHandler =>
  rateLimit({
    limit,
    windowMs: 60_000,
    // Its checks would log a stack trace whenever a client sent a forwarding header.
    validate: false,
    handler: (_, response) => refuse(response, 429, 'Too many requests. Try again in a minute.'),
  });

/** Taking a seat in a room, and becoming a guest. Neither reads a request's body. */
export function entrance({ store, lobby, tickets, log, basePath }: HttpServices): Router {
  const router = Router();

  // The path is the one that the Colyseus SDK's joinById asks for.
  router.post('/matchmake/joinById/:room', perMinute(MAX_SEATS), async (request, response) => {
    const secret = secretIn(request);
    const guest =
      secret &&
      (await store
        .guestBySecret(secret)
        .catch((error: unknown) => log.error(error, 'The store failed to find a guest')));
    const seat = await lobby.reserve(String(request.params.room), guest ? { guest } : {});
    if (seat === 'no such room') return refuse(response, 404, 'There is no such room.');
    if (seat === 'full') return refuse(response, 503, 'The room is full.');
    if (guest) keepSecret(response, secret, basePath);
    response.json(seat);
  });

  router.post('/api/guest', perMinute(MAX_NEW_GUESTS), async (request, response) => {
    // A secret that is new here is kept, not replaced: cookies ignore ports, so it may be all that
    // leads to a wallet in another arena on this host.
    const secret = secretIn(request) ?? newSecret();
    const id = newId();
    const guest = await store.admitGuest({ id, name: nameFor(id), secret });
    keepSecret(response, secret, basePath);
    response.json({ name: guest.name, ticket: tickets.issue(guest.id) });
  });

  return router;
}
