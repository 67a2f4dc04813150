import { sql } from 'kysely';
import type { BestResult } from '../../../shared/api/fighters.ts';
import { withReplays } from '../betting/history.ts';
import { oneOf } from '../connections/dialects.ts';
import type { Database } from '../tables.ts';
import { bannedBadges, beltOf, rowsAhead, seasonRowOf } from './standings.ts';

const RIVALS_SHOWN = 5;

/** All that a fighter's page shows. `season` is the room's present one. */
export async function careerOf(db: Database, key: { room: string; season: number; badge: string }) {
  const { room, season, badge } = key;
  const banned = await bannedBadges(db, room);
  const fighter = await db
    .selectFrom('fighters')
    .select(['badge', 'name', 'face', 'weapon', 'fights', 'wins', 'best'])
    .where((row) => row.and({ room, badge }))
    .executeTakeFirst();
  if (!fighter || banned.includes(badge)) return undefined;

  const titles = await db
    .selectFrom('titles')
    .select(['kind', ({ fn }) => fn.countAll<number>().as('count')])
    .where((row) => row.and({ room, badge }))
    .groupBy('kind')
    .execute();
  const seasonsWon = await db
    .selectFrom('fighterSeasons as own')
    .select('season')
    .where((row) => row.and({ room, badge }))
    .where('season', '<', season)
    .where(sql<boolean>`not exists (select 1 ${rowsAhead(db, banned)})`)
    .orderBy('season')
    .execute();
  const rivals = await db
    .selectFrom('rivalries')
    .innerJoin('fighters', (join) =>
      join.onRef('fighters.room', '=', 'rivalries.room').onRef('fighters.badge', '=', 'rival'),
    )
    .select(['fighters.badge', 'name', 'face', 'rivalries.wins', 'losses'])
    .where((row) => row.and({ 'rivalries.room': room, 'rivalries.badge': badge }))
    .where((row) => row.not(oneOf(db, 'rival', banned)))
    .orderBy((row) => row('rivalries.wins', '+', row.ref('losses')), 'desc')
    .orderBy('rival')
    .limit(RIVALS_SHOWN)
    .execute();
  const best = JSON.parse(fighter.best) as BestResult[];
  const kept = await withReplays(
    db,
    best.map(({ match }) => match),
  );
  const { belt } = (await beltOf(db, room)) ?? {};

  return {
    ...fighter,
    standing: await seasonRowOf(db, key),
    belt: belt?.badge === badge ? belt : null,
    titles: Object.fromEntries(titles.map(({ kind, count }) => [kind, count])),
    seasons: seasonsWon.map((row) => row.season),
    rivals,
    best: best.filter(({ match }) => kept.has(match)),
  };
}
