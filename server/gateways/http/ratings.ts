import { Router } from 'express';
import { AVERAGE_RATING, type HeadToHead, type Ratings } from '../../../shared/api/ratings.ts';
import type { HttpServices } from './services.ts';

/** Free to all: no guest, bet or coin is needed. */
export function ratings({ packs, store }: HttpServices): Router {
  return Router()
    .get('/', async (_, response) => {
      const [catalog, rows] = await Promise.all([packs.catalog(), store.listRecords(undefined)]);
      const records = new Map(rows.map((row) => [`${row.section}.${row.id}`, row]));
      const weapons = catalog.weapons.map(({ id, name, emoji }) => {
        const record = records.get(`weapons.${id}`);
        const { wins = 0, losses = 0, draws = 0, rating = AVERAGE_RATING } = record ?? {};
        return { id, name, emoji, wins, losses, draws, rating: Math.round(rating) };
      });
      weapons.sort((a, b) => b.rating - a.rating || a.name.localeCompare(b.name));
      response.json({ weapons } satisfies Ratings);
    })
    .get('/:weapon', async ({ params }, response) => {
      response.json({ meetings: await store.meetingsOf(params.weapon) } satisfies HeadToHead);
    });
}
