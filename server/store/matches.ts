// A match goes announced → locked → finished, or is cancelled. Each step checks the one before,
// so that doing it twice pays nobody twice.
import { type Market, MARKET_KINDS, spansSeries } from '../../shared/betting/market.ts';
import type { Side } from '../../shared/content/side.ts';
import { aboutMode } from '../../shared/modes/about.ts';
import type { Series, SeriesProgress } from '../../shared/modes/formats.ts';
import type { Highlight } from '../../shared/replay/highlights.ts';
import type { MatchCard, MatchEnding } from '../../shared/room/protocol.ts';
import type { PieceResult } from '../content/piece-results.ts';
import { fileMatch } from './labels.ts';
import { lockMarkets, openMarket } from './markets.ts';
import { settleMarkets, type Statement } from './payouts.ts';
import { rateDuel } from './ratings.ts';
import { addToRecords } from './records.ts';
import { roomById } from './rooms.ts';
import { advanceSeries, saveSeries } from './series.ts';
import type { Database } from './tables.ts';

export interface Announcement {
  room: string;
  series: string;
  /** Where that series stands, if the room is to resume it after a restart. */
  before?: Series;
  engine: number;
  card: MatchCard;
  spec: object;
  secret: string;
  markets: Market[];
}

export async function announceMatch(db: Database, announcement: Announcement): Promise<void> {
  const { room, series, before, engine, card, spec, secret, markets } = announcement;
  const { id, mode, commitment } = card;
  const texts = { lineup: JSON.stringify(card.lineup), spec: JSON.stringify(spec) };
  const row = { id, room, series, mode, engine, secret, commitment, ...texts };
  await db
    .insertInto('matches')
    .values({ ...row, steered: card.steered ? 1 : 0, status: 'announced', announcedAt: Date.now() })
    .execute();
  if (before) await saveSeries(db, room, before, id);
  for (const market of markets) await openMarket(db, room, market);
}

/** Gives the root of the bets. */
export async function lockMatch(db: Database, id: string): Promise<string> {
  const root = await lockMarkets(db, id);
  await db
    .updateTable('matches')
    .set({ status: 'locked', root })
    .where('id', '=', id)
    .where('status', '=', 'announced')
    .returning('id')
    .executeTakeFirstOrThrow(() => new Error(`Match ${id} is not taking bets`));
  return root;
}

export async function finishMatch(
  db: Database,
  {
    id,
    ending,
    firstBlood,
    replay,
    pieces = [],
    highlights = [],
    progress,
  }: {
    id: string;
    ending: MatchEnding;
    firstBlood?: number;
    replay: Uint8Array;
    pieces?: PieceResult[];
    highlights?: Highlight[];
    progress?: SeriesProgress;
  },
): Promise<Statement[]> {
  const { winner, seconds, finishedAt } = ending;
  const match = await db
    .updateTable('matches')
    .set({ status: 'finished', spec: null, winner, seconds, finishedAt })
    .where('id', '=', id)
    .where('status', '=', 'locked')
    .returning(['id', 'room', 'mode', 'lineup'])
    .executeTakeFirst();
  if (!match) return [];
  await db.insertInto('replays').values({ match: id, bytes: replay }).execute();
  await fileMatch(db, { ...match, winner, finishedAt }, highlights);
  // Records are public, and would give away what is fought in a room by invitation.
  if ((await roomById(db, match.room))?.invitation === null) {
    await addToRecords(db, pieces);
    if (aboutMode(match.mode).headToHead)
      await rateDuel(db, JSON.parse(match.lineup) as Side[], winner);
  }
  const statements = await settleMarkets(db, { room: match.room, match: id }, (kind) =>
    spansSeries(kind) ? undefined : MARKET_KINDS[kind]({ ...ending, firstBlood }),
  );
  return progress ? [...statements, ...(await advanceSeries(db, id, progress))] : statements;
}

export async function cancelMatch(db: Database, id: string): Promise<Statement[]> {
  const match = await db
    .updateTable('matches')
    .set({ status: 'cancelled', spec: null })
    .where('id', '=', id)
    .where('status', 'in', ['announced', 'locked'])
    .returning(['id', 'room'])
    .executeTakeFirst();
  return match ? settleMarkets(db, { room: match.room, match: id }, () => null) : [];
}

/** Those that had locked have a root, and come first. */
export function unfinishedMatches(db: Database, room: string) {
  return db
    .selectFrom('matches')
    .select(['id', 'engine', 'steered', 'spec', 'secret', 'commitment', 'root'])
    .$narrowType<{ spec: string }>()
    .where('room', '=', room)
    .where('status', 'in', ['announced', 'locked'])
    .orderBy('status', 'desc')
    .execute();
}
