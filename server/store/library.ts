import type { MatchFilter } from '../../shared/library.ts';
import type { MatchPage, MatchSummary, Side } from '../../shared/protocol.ts';
import type { Highlight } from '../../shared/replay/highlights.ts';
import { labelsFor, shelfOf } from './labels.ts';
import type { Database } from './tables.ts';

export interface LibraryQuery extends MatchFilter {
  limit: number;
  /** The id of the last match on the page before. */
  before?: string;
}

/** Finished matches, newest first. */
export async function listMatches(db: Database, query: LibraryQuery): Promise<MatchPage> {
  const { limit, room, before } = query;
  const [first = shelfOf(room), ...others] = labelsFor(query);
  const listed = db.selectFrom('rooms').select('id').where('visibility', '=', 'listed');
  let search = db
    .selectFrom('labels')
    .select('match')
    .where('label', '=', first)
    .where((row) => (room === undefined ? row('room', 'in', listed) : row('room', '=', room)))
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
