import { type Request, Router } from 'express';
import { z } from 'zod';
import {
  type MatchDetails,
  MAX_ENTRANT_LENGTH,
  type OwnProofs,
} from '../../../shared/api/library.ts';
import { HIGHLIGHT_NAMES } from '../../../shared/replay/highlights.ts';
import { badgeOf } from '../../guests/badge.ts';
import type { RoomRecord } from '../../store/rooms/rooms.ts';
import { noSuchRoom } from './access.ts';
import { queryOf } from './body.ts';
import { guestOf } from './guest-cookie.ts';
import { addressOf } from './links.ts';
import { NO_REPLAY, refuse } from './refuse.ts';
import type { HttpServices } from './services.ts';

const pageQuery = z.object({
  room: z.string().optional(),
  mode: z.string().optional(),
  weapon: z.string().optional(),
  entrant: z.string().max(MAX_ENTRANT_LENGTH).optional(),
  highlight: z.enum(HIGHLIGHT_NAMES).optional(),
  sort: z.enum(['drama']).optional(),
  before: z.string().optional(),
  limit: z.coerce.number().int().min(1).max(100).default(20),
});

/** The library of finished matches, their replays and the proofs of bets on them. */
export function matches(services: HttpServices): Router {
  const { access, store, pictures, previews } = services;
  const router = Router();

  async function mayLeadTo(request: Request, { id, settings }: RoomRecord): Promise<boolean> {
    if (settings.visibility !== 'unlisted' || access.isHost(request)) return true;
    const guest = await guestOf(request, store);
    return Boolean(guest && (await store.memberOf({ room: id, guest: guest.id }))?.status);
  }

  async function searchIn(request: Request) {
    const query = queryOf(request, pageQuery);
    if (query.room === undefined || (await access.room(request, query.room))) return query;
    throw noSuchRoom();
  }

  router.get('/', async (request, response) => {
    response.json(await store.listMatches(await searchIn(request)));
  });

  router.get('/weapons', async (request, response) => {
    const { room } = await searchIn(request);
    response.json({ weapons: await store.libraryWeapons(room) });
  });

  router.get('/:id', async (request, response) => {
    const room = await access.roomOfMatch(request, request.params.id);
    const summary = room && (await store.summaryOf(request.params.id));
    if (!summary) return refuse(response, 404, NO_REPLAY);
    response.json({
      ...summary,
      room: {
        id: (await mayLeadTo(request, room)) ? room.id : undefined,
        name: room.settings.name,
        byInvitation: room.invitation !== null,
      },
      series: await store.seriesOfMatch(summary.id),
      address: await addressOf(services),
      host: access.isHost(request),
    } satisfies MatchDetails);
  });

  router.get('/:id/replay', async (request, response) => {
    const { id } = request.params;
    const room = await access.roomOfMatch(request, id);
    const replay = room && (await store.replayOf(id));
    if (!replay) return refuse(response, 404, NO_REPLAY);
    response.attachment(`${id}.replay`).type('application/octet-stream');
    // No shared cache may keep it, since the host can delete it or make its room private.
    response
      .set('Cache-Control', 'private, max-age=31536000, immutable')
      .send(await pictures.addedTo(replay));
  });

  // A chat program keeps it on somebody else's server, so a private room has none, whoever asks.
  router.get('/:id/preview.png', async ({ params: { id } }, response) => {
    const room = await store.roomOfMatch(id);
    const summary = room?.invitation === null && (await store.summaryOf(id));
    if (!summary) return refuse(response, 404, NO_REPLAY);
    const picture = await previews.of(summary);
    response.type('png').set('Cache-Control', 'public, max-age=86400').send(picture);
  });

  router.get('/:id/proof', async (request, response) => {
    const guest = await guestOf(request, store);
    if (!guest) return refuse(response, 403, 'Only a guest has bets to prove.');
    const match = request.params.id;
    const room = await access.roomOfMatch(request, match);
    const proof = room && (await store.proveBets({ match, guest: guest.id }));
    if (proof) response.json({ ...proof, badge: badgeOf(guest.id) } satisfies OwnProofs);
    else refuse(response, 404, 'No match of that id has locked.');
  });

  return router;
}
