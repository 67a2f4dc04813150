// A match goes announced → locked → finished, or is cancelled. Each step checks the one before,
// so that doing it twice pays nobody twice.
import { type Market, MARKET_KINDS, spansSeries } from '../../../shared/betting/market.ts';
import type { Side } from '../../../shared/content/side.ts';
import { aboutMode } from '../../../shared/modes/about.ts';
import type { Series, SeriesProgress } from '../../../shared/modes/formats.ts';
import type { PieceResult } from '../../../shared/modes/piece-results.ts';
import type { Placing } from '../../../shared/modes/points.ts';
import type { Highlight } from '../../../shared/replay/highlights.ts';
import type { MatchCard, MatchEnding } from '../../../shared/room/protocol.ts';
import { CALLED_OFF, decideMarkets, lockMarkets, openMarkets } from '../betting/markets.ts';
import { payBets, type Statement } from '../betting/payouts.ts';
import { treeOfBets } from '../betting/proofs.ts';
import { holdLocks } from '../connections/dialects.ts';
import { addPlacings } from '../fighters/results.ts';
import { removeStaged } from '../rooms/programme.ts';
import { roomById } from '../rooms/rooms.ts';
import type { Database } from '../tables.ts';
import { fileMatch } from './labels.ts';
import { inTenths } from './library.ts';
import { rateDuel } from './ratings.ts';
import { addToRecords } from './records.ts';
import { DRAWN, rulingOn } from './result-words.ts';
import { advanceSeries, saveSeries } from './series.ts';

export interface MatchKey {
  room: string;
  id: string;
}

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
  const { id, mode, commitment, title } = card;
  const texts = { lineup: JSON.stringify(card.lineup), spec: JSON.stringify(spec) };
  const row = { id, room, series, mode, engine, secret, commitment, title, ...texts };
  await db
    .insertInto('matches')
    .values({ ...row, steered: card.steered ? 1 : 0, status: 'announced', announcedAt: Date.now() })
    .execute();
  if (before) await saveSeries(db, room, before, id);
  await openMarkets(db, room, markets, card.lineup);
}

/** Gives the root of the bets. */
export async function lockMatch(db: Database, { room, id }: MatchKey): Promise<string> {
  await lockMarkets(db, id);
  const { root } = await treeOfBets(db, id);
  const { series } = await db
    .updateTable('matches')
    .set({ status: 'locked', root })
    .where('id', '=', id)
    .where('status', '=', 'announced')
    .returning('series')
    .executeTakeFirstOrThrow(() => new Error(`Match ${id} is not taking bets`));
  await removeStaged(db, { room, id: series });
  return root;
}

/** What is kept of a match that is over. */
export interface MatchRecord {
  ending: MatchEnding;
  firstBlood?: number;
  replay: Uint8Array;
  pieces?: PieceResult[];
  highlights?: Highlight[];
  drama?: number;
  /** Of viewers' fighters. */
  placings?: Placing[];
  /** What it does to its series. */
  progress?: SeriesProgress;
}

/** Like `cancelMatch`, it pays as many guests as `payBets` does, and leaves the rest to that. */
export async function finishMatch(
  db: Database,
  record: MatchKey & MatchRecord,
): Promise<Statement[]> {
  const { id, ending, firstBlood, replay, pieces = [], highlights = [], progress } = record;
  const { winner, seconds, finishedAt } = ending;
  const match = await db
    .updateTable('matches')
    .set({
      status: 'finished',
      spec: null,
      winner,
      seconds,
      finishedAt,
      drama: inTenths(record.drama),
    })
    .where('id', '=', id)
    .where('status', '=', 'locked')
    .returning(['id', 'room', 'mode', 'lineup'])
    .executeTakeFirst();
  if (!match) return payBets(db, record);
  await db.insertInto('replays').values({ match: id, bytes: replay }).execute();
  await fileMatch(db, { ...match, winner, finishedAt }, highlights);
  await addPlacings(db, { ...match, finishedAt }, record.placings ?? [], progress?.title);
  await decideMarkets(db, { match: id }, (market) => {
    if (spansSeries(market.kind)) return undefined;
    const outcome = MARKET_KINDS[market.kind]({ ...ending, firstBlood }, market.outcomes);
    return winner === null ? DRAWN : rulingOn(market, outcome, match.mode);
  });
  const statements = progress ? await advanceSeries(db, match, progress) : await payBets(db, match);

  // Records are public, and would give away what is fought in a room by invitation.
  if (aboutMode(match.mode).headToHead && (await roomById(db, match.room))?.invitation === null) {
    // Every room writes to them, so their lock is taken last.
    await holdLocks(db, ['~records']);
    await addToRecords(db, pieces);
    await rateDuel(db, JSON.parse(match.lineup) as Side[], winner);
  }
  return statements;
}

export async function cancelMatch(db: Database, key: MatchKey): Promise<Statement[]> {
  const match = await db
    .updateTable('matches')
    .set({ status: 'cancelled', spec: null })
    .where('id', '=', key.id)
    .where('status', 'in', ['announced', 'locked'])
    .returning('id')
    .executeTakeFirst();
  if (match) await decideMarkets(db, { match: match.id }, () => CALLED_OFF);
  return payBets(db, key);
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
