// A series has a row for as long as it runs. Ending it deletes the row, and so happens only once.
import { type Market, TOP_UP_COINS } from '../../../shared/betting/market.ts';
import { sum } from '../../../shared/betting/pool.ts';
import type { Series, SeriesProgress } from '../../../shared/modes/formats.ts';
import { CALLED_OFF, decideMarkets, parseMarket, readMarkets } from '../betting/markets.ts';
import { payBets, type Statement } from '../betting/payouts.ts';
import { awardPrizes } from '../betting/prizes.ts';
import { Wallets } from '../betting/wallets.ts';
import { guestsIn } from '../people/guests.ts';
import { saveDraw } from '../rooms/draws.ts';
import { removeStaged } from '../rooms/programme.ts';
import type { Database } from '../tables.ts';
import type { MatchKey } from './matches.ts';
import { rulingOn } from './result-words.ts';

interface SeriesKey {
  room: string;
  id: string;
}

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

/** Notes a series as a vote or a party's host has left it. Its next match has yet to be announced. */
export const saveSeriesState = (db: Database, { room, series }: { room: string; series: Series }) =>
  saveSeries(db, room, series, '');

/** Pays for a match and for what it does to its series. One that is stored late sets nothing back. */
export async function advanceSeries(
  db: Database,
  { room, id: match }: MatchKey,
  progress: SeriesProgress,
) {
  const { series, end, ruledOut = [] } = progress;
  if (end?.drawn?.length) await saveDraw(db, room, { match, winners: end.drawn });
  if (end) return endSeries(db, { room, id: series.id }, end);
  const advanced = await db
    .updateTable('series')
    .set({ state: JSON.stringify(series.state) })
    .where('id', '=', series.id)
    .where('match', '=', match)
    .returning('id')
    .executeTakeFirst();
  const paid = await payBets(db, { room });
  return advanced && ruledOut.length > 0
    ? [...paid, ...(await ruleOut(db, room, series.id, ruledOut))]
    : paid;
}

/**
 * Bets on these outcomes stay in their pool, since the series may yet be called off and refunded.
 * They no longer keep a guest from a top-up.
 */
async function ruleOut(
  db: Database,
  room: string,
  series: string,
  outcomes: number[],
): Promise<Statement[]> {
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
    .select('bets.guest')
    .where('series', '=', series)
    .where('stake', '>', 0)
    .where('bets.outcome', 'in', outcomes)
    .where('balance', '<', TOP_UP_COINS)
    .execute();
  if (short.length === 0) return [];
  const wallets = await Wallets.read(db, room, guestsIn(short));
  const markets = await readMarkets(db, wallets.markets);
  const statements = short.map(({ guest }) => ({
    guest,
    payouts: [],
    ...wallets.toppedUp(guest, markets),
  }));
  await wallets.ledger.save(db);
  return statements.filter(({ topUp }) => topUp);
}

/** Refunds the markets that span it. */
export const abandonSeries = (db: Database, key: SeriesKey): Promise<Statement[]> =>
  endSeries(db, key, { outcome: null, prizes: [] });

/** The same, for one that is not to be played after a restart either. */
export async function abandonAndUnstage(db: Database, key: SeriesKey): Promise<Statement[]> {
  await removeStaged(db, key);
  return abandonSeries(db, key);
}

async function endSeries(
  db: Database,
  { room, id }: SeriesKey,
  end: NonNullable<SeriesProgress['end']>,
) {
  const ended = await db
    .deleteFrom('series')
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirst();
  if (!ended) return payBets(db, { room });
  const { outcome, prizes } = end;
  await decideMarkets(db, { series: id }, (market) =>
    outcome === null ? CALLED_OFF : rulingOn(market, outcome),
  );
  return [
    ...(await payBets(db, { room })),
    ...(await awardPrizes(db, { room, series: id }, prizes)),
  ];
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
  return rows
    .map(parseMarket)
    .map(({ id, kind, match, chances, pools, outcomes, house, unpriced }) => ({
      id,
      kind,
      match,
      series,
      status: 'locked',
      chances,
      pools,
      ...(outcomes && { outcomes }),
      ...(sum(house) === 0 && (unpriced ? { unpriced: true } : { swayed: true })),
    }));
}
