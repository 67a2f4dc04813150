import { pipeline } from 'node:stream/promises';
import { Router } from 'express';
import { z } from 'zod';
import type { BetHistory } from '../../../shared/betting/history.ts';
import type { Leaderboard } from '../../../shared/betting/leaderboard.ts';
import type { RoomList } from '../../../shared/room/protocol.ts';
import type { RoomLink } from '../../../shared/room/settings.ts';
import { count, queryOf } from './body.ts';
import { guestOf } from './guest-cookie.ts';
import { historyCsv } from './history-csv.ts';
import { addressOf, pathTo } from './links.ts';
import { refuse } from './refuse.ts';
import type { HttpServices } from './services.ts';
import { shownIn } from './shown-in.ts';

const limit = count.pipe(z.number().min(1).max(100));
const leaderboardQuery = z.object({
  season: count.optional(),
  from: count.default(0),
  limit: limit.default(20),
});
const historyQuery = z.object({ before: count.optional(), limit: limit.default(50) });

/** The listed rooms, and what there is to know of any room that a request may see. */
export function rooms(services: HttpServices): Router {
  const { access, directory, store } = services;
  const router = Router();

  router.get('/', async (_, response) => {
    const listed = (await directory.list()).filter(({ visibility }) => visibility === 'listed');
    const rooms = listed.map(({ id, name, phase, spectators }) => ({
      id,
      name,
      phase,
      spectators,
    }));
    response.json({ rooms } satisfies RoomList);
  });

  router.get('/:room/link', async (request, response) => {
    const path = pathTo(await access.requireRoom(request));
    response.json({ address: await addressOf(services), path } satisfies RoomLink);
  });

  router.get('/:room/leaderboard', async (request, response) => {
    const room = await access.requireRoom(request);
    const { season = room.season, ...page } = queryOf(request, leaderboardQuery);
    const guest = (await guestOf(request, store))?.id;
    const board = await store.leaderboard({ room: room.id, season, guest, ...page });
    const shown = shownIn(room);
    const [standings, own] = [board.standings.map(shown), board.own && shown(board.own)];
    response.json({ ...board, standings, own } satisfies Leaderboard);
  });

  router.get('/:room/history', async (request, response) => {
    const room = await access.requireRoom(request);
    const page = queryOf(request, historyQuery);
    const guest = (await guestOf(request, store))?.id;
    const none: BetHistory = { bets: [], next: null };
    response.json(guest ? await store.betHistory({ room: room.id, guest, ...page }) : none);
  });

  router.get('/:room/history.csv', async (request, response) => {
    const room = await access.requireRoom(request);
    const guest = (await guestOf(request, store))?.id;
    if (!guest) return refuse(response, 403, 'Only a guest has bets to export.');
    response.attachment('bets.csv');
    // A failure has already cut the download short, which is how the browser learns of it.
    await pipeline(historyCsv(store, { room: room.id, guest }), response).catch((error: unknown) =>
      services.log.warn(error, 'An export of bets did not finish'),
    );
  });

  return router;
}
