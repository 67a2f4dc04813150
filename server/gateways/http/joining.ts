import { Router } from 'express';
import { nameFor } from '../../guests/names.ts';
import { newId, newSecret } from '../../ids.ts';
import { promiseOfSeat } from '../colyseus/transport.ts';
import { noSuchRoom } from './access.ts';
import { keepSecret, secretIn } from './guest-cookie.ts';
import { perMinute } from './rate-limit.ts';
import { refuse } from './refuse.ts';
import type { HttpServices } from './services.ts';
import { MAX_JOINS_A_MINUTE } from './upgrade.ts';

// Per address and minute, with room for a whole hall behind one router.
export const MAX_NEW_GUESTS = 300;

/** Showing an invitation, taking a seat in a room, and becoming a guest. */
export function joining(services: HttpServices): Router {
  const { access, store, directory, tickets, basePath } = services;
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

  // The Colyseus SDK's joinById asks this before it opens a socket. The seat is given only
  // with the socket. Here a page learns why it would get none, which a socket cannot say.
  router.post(
    '/matchmake/joinById/:room',
    perMinute(MAX_JOINS_A_MINUTE),
    async (request, response) => {
      const roomId = String(request.params.room);
      const listing = await directory.listingOf(roomId);
      if (!listing && (await access.room(request, roomId))?.closed === false) {
        return refuse(response, 503, 'The room is about to open.');
      }
      if (!listing || !access.maySee(request, listing)) throw noSuchRoom();
      if (directory.isFull(listing)) return refuse(response, 503, 'The room is full.');
      const secret = secretIn(request);
      if (secret) keepSecret(response, secret, basePath);
      response.json(promiseOfSeat(roomId));
    },
  );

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
