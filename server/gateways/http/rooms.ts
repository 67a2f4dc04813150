import { pipeline } from 'node:stream/promises';
import { type Request, type RequestHandler, type Response, Router } from 'express';
import { z } from 'zod';
import type { BetHistory } from '../../../shared/betting/history.ts';
import type { Leaderboard, Standing } from '../../../shared/betting/leaderboard.ts';
import type { RoomList } from '../../../shared/room/protocol.ts';
import type { RoomLink } from '../../../shared/room/settings.ts';
import { filtered } from '../../guests/word-filter.ts';
import type { RoomRecord } from '../../store/rooms/rooms.ts';
import type { Access } from './access.ts';
import { queryOf } from './body.ts';
import { guestOf } from './guest-cookie.ts';
import { historyCsv } from './history-csv.ts';
import { refuse } from './refuse.ts';
import type { HttpServices } from './services.ts';

export const count = z.coerce.number().pipe(z.int32().min(0));
const limit = count.pipe(z.number().min(1).max(100));
const leaderboardQuery = z.object({
  season: count.optional(),
  from: count.default(0),
  limit: limit.default(20),
});
const historyQuery = z.object({ before: count.optional(), limit: limit.default(50) });

export const pathTo = ({ id, invitation }: RoomRecord): string =>
  invitation === null ? `r/${id}` : `r/${id}?invite=${invitation}`;

export const addressOf = async ({ config, store, network }: HttpServices): Promise<string | null> =>
  config.publicUrl?.href ?? (await store.savedAddress(undefined)) ?? network.link ?? null;

/** Answers only for a room that the request may see. */
export const inRoom =
  (
    access: Access,
    answer: (room: RoomRecord, request: Request, response: Response) => Promise<unknown>,
  ): RequestHandler<{ room: string }> =>
  async (request, response) => {
    const room = await access.room(request, request.params.room);
    if (room) await answer(room, request, response);
    else refuse(response, 404, 'There is no such room.');
  };

/** The listed rooms, and what there is to know of any room that a request may see. */
export function rooms(services: HttpServices): Router {
  const { access, lobby, store } = services;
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

  router.get(
    '/:room/link',
    inRoom(access, async (room, _, response) =>
      response.json({ address: await addressOf(services), path: pathTo(room) } satisfies RoomLink),
    ),
  );

  router.get(
    '/:room/leaderboard',
    inRoom(access, async (room, request, response) => {
      const { season = room.season, ...page } = queryOf(request, leaderboardQuery);
      const guest = (await guestOf(request, store))?.id;
      const board = await store.leaderboard({ room: room.id, season, guest, ...page });
      const shown = (row: Standing) => ({ ...row, name: filtered(row.name, room.settings) });
      const [standings, own] = [board.standings.map(shown), board.own && shown(board.own)];
      response.json({ ...board, standings, own } satisfies Leaderboard);
    }),
  );

  router.get(
    '/:room/history',
    inRoom(access, async (room, request, response) => {
      const page = queryOf(request, historyQuery);
      const guest = (await guestOf(request, store))?.id;
      const none: BetHistory = { bets: [], next: null };
      response.json(guest ? await store.betHistory({ room: room.id, guest, ...page }) : none);
    }),
  );

  router.get(
    '/:room/history.csv',
    inRoom(access, async (room, request, response) => {
      const guest = (await guestOf(request, store))?.id;
      if (!guest) return refuse(response, 403, 'Only a guest has bets to export.');
      response.attachment('bets.csv');
      // A failure has already cut the download short, which is how the browser learns of it.
      await pipeline(historyCsv(store, { room: room.id, guest }), response).catch(
        (error: unknown) => services.log.warn(error, 'An export of bets did not finish'),
      );
    }),
  );

  return router;
}
