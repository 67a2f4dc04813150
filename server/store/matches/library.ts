import { expressionBuilder } from 'kysely';
import { type LibraryWeapon, type MatchFilter, weaponCalled } from '../../../shared/api/library.ts';
import type { Side } from '../../../shared/content/side.ts';
import type { Highlight } from '../../../shared/replay/highlights.ts';
import type { MatchPage, MatchSummary } from '../../../shared/room/protocol.ts';
import type { Database, Tables } from '../tables.ts';
import { labelsFor, scopeLabel } from './labels.ts';

export interface LibraryQuery extends MatchFilter {
  limit: number;
  /** The id of the last match on the page before. */
  before?: string;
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

/** Finished matches, newest first. */
export async function listMatches(db: Database, query: LibraryQuery): Promise<MatchPage> {
  const { limit, room, before } = query;
  const weapon = query.weapon && weaponCalled(query.weapon, await libraryWeapons(db, room));
  const [first = scopeLabel(room), ...others] = labelsFor({ ...query, weapon });
  let search = db
    .selectFrom('labels')
    .select('match')
    .where('label', '=', first)
    .where(inScope(db, room))
    .orderBy('finishedAt', 'desc')
    .orderBy('match', 'desc')
    .limit(limit + 1);
  for (const label of others) {
    search = search.where((row) =>
      row.exists(
        row
          .selectFrom('labels as also')
          .select('also.label')
          .where('also.label', '=', label)
          .whereRef('also.finishedAt', '=', 'labels.finishedAt')
          .whereRef('also.match', '=', 'labels.match'),
      ),
    );
  }
  if (before !== undefined) {
    const last = db
      .selectFrom('matches')
      .select(['finishedAt', 'id'])
      .$narrowType<{ finishedAt: number }>()
      .where('id', '=', before);
    search = search.where((row) =>
      row(row.refTuple('finishedAt', 'match'), '<', last.$asTuple('finishedAt', 'id')),
    );
  }

  const found = (await search.execute()).map(({ match }) => match);
  const matches = await summariesOf(db, found.slice(0, limit));
  return { matches, next: found.length > limit ? (found[limit - 1] ?? null) : null };
}

async function summariesOf(db: Database, ids: string[]): Promise<MatchSummary[]> {
  if (ids.length === 0) return [];
  const rows = await db
    .selectFrom('matches')
    .select(['id', 'mode', 'lineup', 'winner', 'seconds', 'finishedAt', 'highlights', 'status'])
    .$narrowType<{ seconds: number; finishedAt: number }>()
    .where('id', 'in', ids)
    .execute();
  return rows
    .flatMap(({ status, lineup, highlights, ...rest }) =>
      status === 'finished'
        ? {
            ...rest,
            lineup: JSON.parse(lineup) as Side[],
            highlights: JSON.parse(highlights) as Highlight[],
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
