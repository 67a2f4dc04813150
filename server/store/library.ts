import type { MatchPage, Side } from '../../shared/protocol.ts';
import type { Database } from './tables.ts';

export interface LibraryQuery {
  limit: number;
  /** Without one, every listed room. */
  room?: string;
  /** The id of the last match on the page before. */
  before?: string;
}

/** Finished matches, newest first. */
export async function listMatches(db: Database, query: LibraryQuery): Promise<MatchPage> {
  const { limit, room, before } = query;
  let select = db
    .selectFrom('matches')
    .select(['id', 'mode', 'lineup', 'winner', 'seconds', 'finishedAt'])
    .$narrowType<{ seconds: number; finishedAt: number }>()
    .where('status', '=', 'finished')
    .orderBy('finishedAt', 'desc')
    .orderBy('id', 'desc')
    .limit(limit + 1);
  const listed = db.selectFrom('rooms').select('id').where('visibility', '=', 'listed');
  select =
    room === undefined ? select.where('room', 'in', listed) : select.where('room', '=', room);
  if (before !== undefined) {
    const last = db.selectFrom('matches').select(['finishedAt', 'id']).where('id', '=', before);
    select = select.where((row) =>
      row(row.refTuple('finishedAt', 'id'), '<', last.$asTuple('finishedAt', 'id')),
    );
  }

  const rows = await select.execute();
  const matches = rows
    .slice(0, limit)
    .map((row) => ({ ...row, lineup: JSON.parse(row.lineup) as Side[] }));
  return { matches, next: rows.length > limit ? (matches.at(-1)?.id ?? null) : null };
}

export async function replayOf(db: Database, match: string): Promise<Uint8Array | undefined> {
  const found = await db.selectFrom('replays').select('bytes').where('match', '=', match).execute();
  return found[0]?.bytes;
}
