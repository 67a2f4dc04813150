import { Router } from 'express';
import { z } from 'zod';
import type { FighterPage, PastSeason, SeasonTable } from '../../../shared/api/fighters.ts';
import { BADGE_LENGTH, badgeOf } from '../../guests/badge.ts';
import { count, queryOf } from './body.ts';
import { guestOf } from './guest-cookie.ts';
import { refuse } from './refuse.ts';
import type { HttpServices } from './services.ts';
import { shownIn } from './shown-in.ts';

const TABLE_ROWS = 20;
const SEASONS_A_PAGE = 10;
const hallQuery = z.object({
  before: count.optional(),
  limit: count.pipe(z.number().min(1).max(SEASONS_A_PAGE)).default(SEASONS_A_PAGE),
});

/** Viewers' fighters: a room's season and its hall of fame, and each one's own page. */
export function fighters(services: HttpServices): Router {
  const { access, store, packs } = services;
  const router = Router();

  router.get('/rooms/:room/fighters', async (request, response) => {
    const record = await access.requireRoom(request);
    const { id: room, season, seasonEndsAt: endsAt } = record;
    const guest = await guestOf(request, store);
    const [leaders, own, held] = await Promise.all([
      store.seasonLeaders({ room, season, limit: TABLE_ROWS }),
      guest && store.seasonRowOf({ room, season, badge: badgeOf(guest.id) }),
      store.beltOf(room),
    ]);
    const shown = shownIn(record);
    response.json({
      season,
      endsAt,
      standings: leaders.map(shown),
      own: own ? shown(own) : null,
      belt: held ? shown(held.belt) : null,
    } satisfies SeasonTable);
  });

  router.get('/rooms/:room/hall', async (request, response) => {
    const record = await access.requireRoom(request);
    const { before = record.season, limit } = queryOf(request, hallQuery);
    const last = Math.min(before, record.season) - 1;
    const asked = Array.from({ length: Math.min(limit, last) }, (_, i) => last - i);
    const shown = shownIn(record);
    const seasons = (await store.pastSeasons({ room: record.id, seasons: asked })).map(
      ({ season, podium, bettor }): PastSeason => ({
        season,
        podium: podium.map(shown),
        bettor: bettor && shown(bettor),
      }),
    );
    response.json({ seasons, next: last > limit ? asked.at(-1) : null });
  });

  router.get('/fighters/:id', async (request, response) => {
    const { id } = request.params;
    const record = await access.room(request, id.slice(0, -BADGE_LENGTH - 1));
    const badge = id.slice(-BADGE_LENGTH);
    const career =
      record && (await store.careerOf({ room: record.id, season: record.season, badge }));
    if (!career) return refuse(response, 404, 'There is no such fighter, or it has yet to fight.');
    const weapon = (await packs.catalog()).weapons.find((each) => each.id === career.weapon);
    const shown = shownIn(record);
    response.json({
      ...shown(career),
      room: { id: record.id, name: record.settings.name },
      weapon: weapon ? { name: weapon.name, emoji: weapon.emoji } : null,
      standing: career.standing && shown(career.standing),
      belt: career.belt && shown(career.belt),
      rivals: career.rivals.map(shown),
    } satisfies FighterPage);
  });

  return router;
}
