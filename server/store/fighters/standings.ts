// A season's table, the belt and the hall of fame. A banned guest's fighter is in none of them.
import { sql } from 'kysely';
import type { Belt, PastSeason, SeasonRow } from '../../../shared/api/fighters.ts';
import { badgeOf } from '../../guests/badge.ts';
import { leaderboard } from '../betting/standings.ts';
import { oneOf } from '../connections/dialects.ts';
import { bannedFrom } from '../people/members.ts';
import type { Database } from '../tables.ts';
import { latestTitle } from './results.ts';

const PODIUM = 3;

export const bannedBadges = async (db: Database, room: string): Promise<string[]> =>
  (await bannedFrom(db, room)).map(badgeOf);

/** The rows of a room's seasons, as `own`, each with its fighter's name. */
const namedRows = (db: Database, room: string) =>
  db
    .selectFrom('fighterSeasons as own')
    .innerJoin('fighters', (join) =>
      join.onRef('fighters.room', '=', 'own.room').onRef('fighters.badge', '=', 'own.badge'),
    )
    .select(['own.badge', 'name', 'face', 'points', 'own.fights', 'own.wins'])
    .where('own.room', '=', room);

/** From a query on `own`: the rows that rank above that one. */
export const rowsAhead = (db: Database, banned: readonly string[]) => sql`
  from "fighterSeasons" as other
  where other.room = own.room and other.season = own.season and other.points >= own.points
    and (other.points, other.wins, -other.at, other.badge) > (own.points, own.wins, -own.at, own.badge)
    and not ${oneOf(db, 'other.badge', banned)}`;

export interface SeasonQuery {
  room: string;
  season: number;
  limit: number;
  /** Only these badges, who are then ranked among themselves. */
  among?: string[];
}

export async function seasonLeaders(db: Database, query: SeasonQuery): Promise<SeasonRow[]> {
  const { room, season, limit, among } = query;
  const banned = await bannedBadges(db, room);
  const rows = await namedRows(db, room)
    .where('season', '=', season)
    .where((row) => row.not(oneOf(db, 'own.badge', banned)))
    .$if(among !== undefined, (all) => all.where(oneOf(db, 'own.badge', among ?? [])))
    .orderBy('points', 'desc')
    .orderBy('own.wins', 'desc')
    .orderBy('at')
    .orderBy('own.badge', 'desc')
    .limit(limit)
    .execute();
  return rows.map((row, ahead) => ({ ...row, rank: ahead + 1 }));
}

export async function seasonRowOf(
  db: Database,
  { room, season, badge }: { room: string; season: number; badge: string },
): Promise<SeasonRow | null> {
  const banned = await bannedBadges(db, room);
  const row = await namedRows(db, room)
    .select(sql<number>`(select count(*) + 1 ${rowsAhead(db, banned)})`.as('rank'))
    .where('season', '=', season)
    .where('own.badge', '=', badge)
    .executeTakeFirst();
  return row && !banned.includes(badge) ? row : null;
}

/** `beaten` is whom the holder last won it against. */
export async function beltOf(db: Database, room: string) {
  const title = await latestTitle(db, room, 'belt');
  if (!title || (await bannedBadges(db, room)).includes(title.badge)) return undefined;
  const fighter = await db
    .selectFrom('fighters')
    .select(['badge', 'name', 'face'])
    .where((row) => row.and({ room, badge: title.badge }))
    .executeTakeFirstOrThrow();
  const belt: Belt = { ...fighter, defences: title.inARow - 1 };
  return { belt, beaten: title.rival };
}

/** Those of these seasons in which anybody scored. */
export async function pastSeasons(
  db: Database,
  { room, seasons }: { room: string; seasons: number[] },
): Promise<PastSeason[]> {
  const past: PastSeason[] = [];
  for (const season of seasons) {
    const podium = await seasonLeaders(db, { room, season, limit: PODIUM });
    const [best] = (await leaderboard(db, { room, season, from: 0, limit: 1 })).standings;
    const bettor = best ? { name: best.name, score: best.score } : null;
    if (podium.length > 0 || bettor) past.push({ season, podium, bettor });
  }
  return past;
}
