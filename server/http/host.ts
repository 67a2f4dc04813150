import { Router } from 'express';
import { InputError } from '../../shared/input-error.ts';
import { MAIN_ROOM } from '../../shared/protocol.ts';
import { newRoom, settingsChange } from '../host/settings-schema.ts';
import { newId } from '../ids.ts';
import { bodyOf } from './body.ts';
import { perMinute } from './rate-limit.ts';
import { refuse } from './refuse.ts';
import type { HttpServices } from './services.ts';

export const MAX_ROOMS = 500;
/** Per address and minute. */
export const MAX_WRONG_TOKENS = 60;

/** All that only the host may do. Nothing of the kind is offered on a socket. */
export function host({ access, store, lobby }: HttpServices): Router {
  const router = Router();
  router.use(
    perMinute(MAX_WRONG_TOKENS, {
      skipSuccessfulRequests: true,
      requestWasSuccessful: (_, response) => response.statusCode !== 401,
    }),
    access.hostOnly,
  );

  router.post('/session', (_, response) => {
    access.signIn(response);
    response.json({});
  });
  router.delete('/session', (_, response) => {
    access.signOut(response);
    response.json({});
  });

  router.post('/rooms', async (request, response) => {
    const settings = bodyOf(request, newRoom);
    if ((await store.listRooms(undefined)).length >= MAX_ROOMS) {
      throw new InputError(`There can be ${MAX_ROOMS} rooms at most. Close one first.`);
    }
    const record = await store.openRoom({ id: newId(), ...settings });
    await lobby.open(record);
    response.status(201).json(record);
  });

  router.use('/rooms/:room', async ({ params }, response, next) => {
    const record = await store.roomById(params.room);
    if (record && !record.closed) next();
    else refuse(response, 404, 'There is no such room.');
  });

  router.patch('/rooms/:room', async (request, response) => {
    const id = request.params.room;
    const record = await store.configureRoom({ id, ...bodyOf(request, settingsChange) });
    await lobby.order(id, { kind: 'refresh' });
    response.json(record);
  });

  router.delete('/rooms/:room', async ({ params: { room } }, response) => {
    if (room === MAIN_ROOM) throw new InputError('The main room cannot be closed. Pause it.');
    // Bets are settled first: no later start looks at a closed room.
    await lobby.order(room, { kind: 'close' });
    await store.closeRoom(room);
    response.json({});
  });

  return router;
}
