import { Router } from 'express';
import type { RoomList } from '../../shared/protocol.ts';
import type { RoomLink } from '../../shared/room-settings.ts';
import type { RoomRecord } from '../store/rooms.ts';
import { refuse } from './refuse.ts';
import type { HttpServices } from './services.ts';

export const pathTo = ({ id, invitation }: RoomRecord): string =>
  invitation === null ? `r/${id}` : `r/${id}?invite=${invitation}`;

export const addressOf = async ({ config, store }: HttpServices): Promise<string | null> =>
  config.publicUrl?.href ?? (await store.savedAddress(undefined)) ?? null;

/** The listed rooms, and what there is to know of any room that a request may see. */
export function rooms(services: HttpServices): Router {
  const { access, lobby } = services;
  const router = Router();

  router.get('/', async (_, response) => {
    const listed = (await lobby.list()).filter(({ visibility }) => visibility === 'listed');
    const rooms = listed.map(({ id, name, phase, spectators }) => ({
      id,
      name,
      phase,
      spectators,
    }));
    response.json({ rooms } satisfies RoomList);
  });

  router.get('/:room/link', async (request, response) => {
    const room = await access.room(request, request.params.room);
    if (!room) return refuse(response, 404, 'There is no such room.');
    response.json({ address: await addressOf(services), path: pathTo(room) } satisfies RoomLink);
  });

  return router;
}
