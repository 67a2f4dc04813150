import { expressionBuilder, sql } from 'kysely';
import {
  type LibraryWeapon,
  type MatchFilter,
  weaponCalled,
  type SeriesMatch,
} from '../../../shared/api/library.ts';
import type { Side } from '../../../shared/content/side.ts';
import type { Highlight } from '../../../shared/replay/highlights.ts';
import type { MatchPage, MatchSummary } from '../../../shared/room/protocol.ts';
import { withNamesHidden } from '../../../shared/room/viewer-fighters.ts';
import { bannedBadges } from '../fighters/standings.ts';
import type { Database, Tables } from '../tables.ts';
import { labelsFor, scopeLabel } from './labels.ts';

export interface LibraryQuery extends MatchFilter {
  limit: number;
  /** The id of the last match on the page before. */
  before?: string;
  /** For the host, who may be looking for somebody who is banned. */
  allNames?: boolean;
}

/** What a search covers: one room, or else every listed one. */
function inScope(db: Database, room: string | undefined) {
  const row = expressionBuilder<Tables, 'labels' | 'libraryWeapons'>();
  const listed = db.selectFrom('rooms').select('id').where('visibility', '=', 'listed');
  return room === undefined ? row('room', 'in', listed) : row('room', '=', room);
}

/** Each under the name that it last fought by. */
export async function libraryWeapons(
  db: Database,
  room: string | undefined,
): Promise<LibraryWeapon[]> {
  const rows = await db
    .selectFrom('libraryWeapons')
    .select(['id', 'name'])
    .where(inScope(db, room))
    .orderBy('lastFoughtAt')
    .execute();
  const latest = new Map(rows.map((row) => [row.id, row]));
  return [...latest.values()].toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
}

export const inTenths = (drama: number | undefined) =>
  drama === undefined ? null : Math.round(drama * 10);

/** Whether the match in the row of this table is filed under a label. */
const hasLabel = (label: string, finishedAt: string, match: string) =>
  sql<boolean>`exists (select 1 from "labels" as "also" where "also"."label" = ${label}
    and "also"."finishedAt" = ${sql.ref(finishedAt)} and "also"."match" = ${sql.ref(match)})`;

function labelled(db: Database, [first, ...others]: string[], room: string | undefined) {
  return others.reduce(
    (search, label) => search.where(hasLabel(label, 'labels.finishedAt', 'labels.match')),
    db
      .selectFrom('labels')
      .select('match')
      .where('label', '=', first ?? scopeLabel(room))
      .where(inScope(db, room)),
  );
}

function newestFirst(db: Database, labels: string[], { room, before }: LibraryQuery) {
  const search = labelled(db, labels, room).orderBy('finishedAt', 'desc').orderBy('match', 'desc');
  if (before === undefined) return search;
  const last = db
    .selectFrom('matches')
    .select(['finishedAt', 'id'])
    .$narrowType<{ finishedAt: number }>()
    .where('id', '=', before);
  return search.where((row) =>
    row(row.refTuple('finishedAt', 'match'), '<', last.$asTuple('finishedAt', 'id')),
  );
}

/** A name or a weapon finds few matches, which are then sorted. Any other search walks down the scores. */
function mostDramaticFirst(db: Database, labels: string[], query: LibraryQuery) {
  const { room, before, entrant, weapon } = query;
  let search = db
    .selectFrom('matches')
    .select('id as match')
    .where('drama', 'is not', null)
    .orderBy('drama', 'desc')
    .orderBy('id', 'desc');
  if (entrant || weapon) search = search.where('id', 'in', labelled(db, labels, room));
  else {
    search = search.where(
      sql<boolean>`exists ${labelled(db, labels, room).where(sql<boolean>`"labels"."finishedAt" = "matches"."finishedAt" and "labels"."match" = "matches"."id"`)}`,
    );
  }
  if (before === undefined) return search;
  const last = db.selectFrom('matches').select(['drama', 'id']).where('id', '=', before);
  return search.where((row) => row(row.refTuple('drama', 'id'), '<', last.$asTuple('drama', 'id')));
}

/** Finished matches, a page at a time. */
export async function listMatches(db: Database, query: LibraryQuery): Promise<MatchPage> {
  const { limit, room } = query;
  const weapon = query.weapon && weaponCalled(query.weapon, await libraryWeapons(db, room));
  const labels = labelsFor({ ...query, weapon });
  const rows = await (query.sort === 'drama'
    ? mostDramaticFirst(db, labels, query)
        .limit(limit + 1)
        .execute()
    : newestFirst(db, labels, query)
        .limit(limit + 1)
        .execute());
  const found = rows.map(({ match }) => match);
  const matches = await summariesOf(db, found.slice(0, limit), query.allNames);
  return { matches, next: found.length > limit ? (found[limit - 1] ?? null) : null };
}

async function summariesOf(db: Database, ids: string[], allNames = false): Promise<MatchSummary[]> {
  if (ids.length === 0) return [];
  const rows = await db
    .selectFrom('matches')
    .select([
      'id',
      'room',
      'mode',
      'lineup',
      'winner',
      'seconds',
      'finishedAt',
      'highlights',
      'status',
      'drama',
    ])
    .$narrowType<{ seconds: number; finishedAt: number }>()
    .where('id', 'in', ids)
    .execute();
  const banned = new Map<string, Set<string>>();
  const withViewers = rows.filter(({ lineup }) => !allNames && lineup.includes('"badge"'));
  for (const room of new Set(withViewers.map((row) => row.room)))
    banned.set(room, new Set(await bannedBadges(db, room)));
  return rows
    .flatMap(({ room, status, lineup, highlights, drama, ...rest }) =>
      status === 'finished'
        ? {
            ...rest,
            lineup: withNamesHidden(JSON.parse(lineup) as Side[], banned.get(room) ?? new Set()),
            highlights: JSON.parse(highlights) as Highlight[],
            ...(drama !== null && { drama: drama / 10 }),
          }
        : [],
    )
    .toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

/** Nothing until it has finished. */
export const summaryOf = async (db: Database, match: string): Promise<MatchSummary | undefined> =>
  (await summariesOf(db, [match]))[0];

export async function replayOf(db: Database, match: string): Promise<Uint8Array | undefined> {
  const found = await db.selectFrom('replays').select('bytes').where('match', '=', match).execute();
  return found[0]?.bytes;
}

/** The finished matches of the series that this one is in, in the order of play. */
export function seriesOfMatch(db: Database, match: string): Promise<SeriesMatch[]> {
  return db
    .selectFrom('matches')
    .select(['id', 'title'])
    .where('series', '=', db.selectFrom('matches').select('series').where('id', '=', match))
    .where('status', '=', 'finished')
    .orderBy('finishedAt')
    .execute();
}

/** Of matches that were stored before there were scores, by id from `after`. */
export function unscoredReplays(db: Database, { after, limit }: { after: string; limit: number }) {
  return db
    .selectFrom('matches')
    .innerJoin('replays', 'replays.match', 'matches.id')
    .select(['id', 'bytes'])
    .where('drama', 'is', null)
    .where('id', '>', after)
    .orderBy('id')
    .limit(limit)
    .execute();
}

export async function saveDrama(
  db: Database,
  scores: { id: string; drama: number }[],
): Promise<void> {
  for (const { id, drama } of scores)
    await db
      .updateTable('matches')
      .set({ drama: inTenths(drama) })
      .where('id', '=', id)
      .execute();
}
