import { Router } from 'express';
import { nameFor } from '../guests/names.ts';
import { newId, newSecret } from '../ids.ts';
import type { HttpServices } from './services.ts';
import { keepSecret, secretIn } from './guest-cookie.ts';
import { perMinute } from './rate-limit.ts';
import { refuse } from './refuse.ts';

// Per address and minute, with room for a whole hall behind one router.
export const MAX_NEW_GUESTS = 300;
const MAX_SEATS = 3000;

/** Showing an invitation, taking a seat in a room, and becoming a guest. */
export function entrance(services: HttpServices): Router {
  const { access, store, lobby, tickets, log, basePath } = services;
  const router = Router();

  // The key moves into a cookie, so that it is not in the address bar of a screen on a stream.
  router.get('/r/:room', async (request, response, next) => {
    const { searchParams } = new URL(request.url, 'http://arena');
    const key = searchParams.get('invite');
    if (key === null) return next();
    const room = await store.roomById(request.params.room);
    if (room) access.acceptInvitation(response, room, key);
    searchParams.delete('invite');
    const query = searchParams.size > 0 ? `?${searchParams.toString()}` : '';
    response.set('Cache-Control', 'no-store');
    response.redirect(`${basePath}r/${encodeURIComponent(request.params.room)}${query}`);
  });

  // The path is the one that the Colyseus SDK's joinById asks for.
  router.post('/matchmake/joinById/:room', perMinute(MAX_SEATS), async (request, response) => {
    const secret = secretIn(request);
    const guest =
      secret &&
      (await store
        .guestBySecret(secret)
        .catch((error: unknown) => log.error(error, 'The store failed to find a guest')));
    const seat = await lobby.reserve(String(request.params.room), guest ? { guest } : {}, (room) =>
      access.maySee(request, room),
    );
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
