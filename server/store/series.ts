// A series has a row for as long as it runs. Ending it deletes the row, and so happens only once.
import { type Market, type Outcome, TOP_UP_COINS } from '../../shared/betting/market.ts';
import { sum } from '../../shared/betting/pool.ts';
import type { Series, SeriesProgress } from '../../shared/modes/formats.ts';
import { poolsOf } from './markets.ts';
import { settleMarkets, type Statement } from './payouts.ts';
import { awardPrizes } from './prizes.ts';
import type { Database } from './tables.ts';
import { Wallets } from './wallets.ts';

/** Notes a series as it stands before `match`. */
export async function saveSeries(db: Database, room: string, series: Series, match: string) {
  const { id, format } = series;
  const progress = { state: JSON.stringify(series.state), match };
  await db
    .insertInto('series')
    .values({ id, room, format, startedAt: Date.now(), ...progress })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(progress))
    .execute();
}

/** Notes a series as a vote has left it. Its next match has yet to be announced. */
export const saveChoice = (db: Database, { room, series }: { room: string; series: Series }) =>
  saveSeries(db, room, series, '');

/** A result that is stored late, after a failure, does not set its series back. */
export async function advanceSeries(db: Database, match: string, progress: SeriesProgress) {
  const { series, end, ruledOut = [] } = progress;
  if (end) return endSeries(db, series.id, end);
  const advanced = await db
    .updateTable('series')
    .set({ state: JSON.stringify(series.state) })
    .where('id', '=', series.id)
    .where('match', '=', match)
    .returning('id')
    .executeTakeFirst();
  return advanced && ruledOut.length > 0 ? ruleOut(db, series.id, ruledOut) : [];
}

/**
 * Bets on these outcomes stay in their pool, since the series may yet be called off and refunded.
 * They no longer keep a guest from a top-up.
 */
async function ruleOut(db: Database, series: string, outcomes: number[]): Promise<Statement[]> {
  await db
    .updateTable('markets')
    .set({ ruledOut: JSON.stringify(outcomes) })
    .where('series', '=', series)
    .execute();
  const short = await db
    .selectFrom('markets')
    .innerJoin('bets', 'bets.market', 'markets.id')
    .innerJoin('accounts', (join) =>
      join.onRef('accounts.room', '=', 'bets.room').onRef('accounts.owner', '=', 'bets.guest'),
    )
    .select(['bets.room', 'bets.guest'])
    .where('series', '=', series)
    .where('paid', 'is', null)
    .where('bets.outcome', 'in', outcomes)
    .where('balance', '<', TOP_UP_COINS)
    .execute();
  const room = short[0]?.room;
  if (room === undefined) return [];
  const wallets = await Wallets.open(
    db,
    room,
    short.map(({ guest }) => guest),
  );
  const statements = short.map(({ guest }) => ({ guest, payouts: [], ...wallets.toppedUp(guest) }));
  await wallets.ledger.save(db);
  return statements.filter(({ topUp }) => topUp);
}

/** Refunds the markets that span it. */
export const abandonSeries = (db: Database, id: string): Promise<Statement[]> =>
  endSeries(db, id, { outcome: null, prizes: [] });

async function endSeries(db: Database, id: string, end: NonNullable<SeriesProgress['end']>) {
  const ended = await db.deleteFrom('series').where('id', '=', id).returning('room').execute();
  const room = ended[0]?.room;
  if (room === undefined) return [];
  const settled = await settleMarkets(db, { room, series: id }, () => end.outcome);
  return [...settled, ...(await awardPrizes(db, { room, series: id }, end.prizes))];
}

export interface RunningSeries {
  series: Series;
  /** The last one announced. It is empty if there has been a vote since. */
  match: string;
  /** Those that span it, and have locked. */
  markets: Market[];
}

/** Oldest first. */
export async function runningSeries(db: Database, room: string): Promise<RunningSeries[]> {
  const rows = await db
    .selectFrom('series')
    .selectAll()
    .where('room', '=', room)
    .orderBy('startedAt')
    .execute();
  const running = [];
  for (const { id, format, state, match } of rows) {
    const series = { id, format, state: JSON.parse(state) as unknown };
    running.push({ series, match, markets: await marketsSpanning(db, id) });
  }
  return running;
}

async function marketsSpanning(db: Database, series: string): Promise<Market[]> {
  const rows = await db
    .selectFrom('markets')
    .selectAll()
    .where('series', '=', series)
    .where('status', '=', 'locked')
    .execute();
  const markets = [];
  for (const { id, kind, match, status, ...row } of rows) {
    const house = JSON.parse(row.house) as number[];
    markets.push({
      id,
      kind,
      match,
      series,
      status,
      chances: JSON.parse(row.chances) as number[],
      pools: await poolsOf(db, id, house),
      ...(row.outcomes && { outcomes: JSON.parse(row.outcomes) as Outcome[] }),
      ...(sum(house) === 0 && (row.unpriced ? { unpriced: true } : { swayed: true })),
    });
  }
  return markets;
}
