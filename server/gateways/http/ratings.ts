import { Router } from 'express';
import { AVERAGE_RATING, type HeadToHead, type Ratings } from '../../../shared/api/ratings.ts';
import type { HttpServices } from './services.ts';

/** Looks up how any piece of content has fared. */
export async function recordsIn(store: HttpServices['store']) {
  const rows = await store.listRecords(undefined);
  const records = new Map(rows.map((row) => [`${row.section}.${row.id}`, row]));
  return (section: string, id: string) => {
    const {
      wins = 0,
      losses = 0,
      draws = 0,
      rating = AVERAGE_RATING,
    } = records.get(`${section}.${id}`) ?? {};
    return { wins, losses, draws, rating };
  };
}

/** Free to all: no guest, bet or coin is needed. */
export function ratings({ packs, store }: HttpServices): Router {
  return Router()
    .get('/', async (_, response) => {
      const [catalog, recordOf] = await Promise.all([packs.catalog(), recordsIn(store)]);
      const weapons = catalog.weapons.map(({ id, name, emoji }) => {
        const { rating, ...record } = recordOf('weapons', id);
        return { id, name, emoji, ...record, rating: Math.round(rating) };
      });
      weapons.sort((a, b) => b.rating - a.rating || a.name.localeCompare(b.name));
      response.json({ weapons } satisfies Ratings);
    })
    .get('/:weapon', async ({ params }, response) => {
      response.json({ meetings: await store.meetingsOf(params.weapon) } satisfies HeadToHead);
    });
}
