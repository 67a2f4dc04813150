import { sql } from 'kysely';
import type { MatchResult } from '../../../shared/modes/match.ts';
import type { Choice } from '../../../shared/modes/run/moves.ts';
import { BOARD_PLACES, type RunSummary } from '../../../shared/modes/run/pages.ts';
import type { Bests } from '../../../shared/modes/run/setup.ts';
import type { RunState } from '../../../shared/modes/run/state.ts';
import { CLEARED, clearedIn, FELL_SHORT, ROUNDS_TO_WIN } from '../../../shared/modes/run/terms.ts';
import { payBets } from '../betting/payouts.ts';
import { insertNew } from '../connections/dialects.ts';
import type { Database, Tables } from '../tables.ts';
import { decideRound, lockRound, RUN_WALLETS } from './markets.ts';

const RUNS_LISTED = 10;
const BEST_FIRST = sql`cleared desc, score desc, ${sql.ref('startedAt')}`;

export type StoredRun = Omit<Tables['runs'], 'state'> & { state: RunState; player: string };

export async function keepCardSet(db: Database, set: Tables['cardSets']): Promise<void> {
  await insertNew(db, 'cardSets', set);
}

export async function cardSetById(db: Database, id: string): Promise<string> {
  const found = db.selectFrom('cardSets').select('content').where('id', '=', id);
  return (await found.executeTakeFirstOrThrow()).content;
}

/** Gives the day's deal, which is the one offered unless there already was one. */
export async function openDaily(
  db: Database,
  offer: Tables['dailies'],
): Promise<Tables['dailies']> {
  await insertNew(db, 'dailies', offer);
  return db
    .selectFrom('dailies')
    .selectAll()
    .where('day', '=', offer.day)
    .executeTakeFirstOrThrow();
}

/** Gives the id of the run to play. That is an older one, if the guest has this daily or a free run under way. */
export async function startRun(
  db: Database,
  run: Omit<StoredRun, 'player' | 'version' | 'cleared' | 'score' | 'draft' | 'endedAt'>,
): Promise<string> {
  const own = db.selectFrom('runs').select('id').where('guest', '=', run.guest);
  const rivals =
    run.day === null
      ? own.where('day', 'is', null).where('endedAt', 'is', null)
      : own.where('day', '=', run.day);
  const older = await rivals.executeTakeFirst();
  if (older) return older.id;
  const row = { ...run, state: JSON.stringify(run.state), version: 0, cleared: 0, score: 0 };
  await db.insertInto('runs').values(row).execute();
  return run.id;
}

export async function runById(db: Database, id: string): Promise<StoredRun | undefined> {
  const row = await db
    .selectFrom('runs')
    .innerJoin('guests', 'guests.id', 'runs.guest')
    .selectAll('runs')
    .select('guests.name as player')
    .where('runs.id', '=', id)
    .executeTakeFirst();
  return row && { ...row, state: JSON.parse(row.state) as RunState };
}

export interface PlayedRound {
  result: MatchResult;
  replay: Uint8Array;
}

export interface SavedMove {
  run: string;
  choice: Choice;
  /** After the move. */
  state: RunState;
  /** Whether it still counts towards a rank. */
  ranked: boolean;
  at: number;
  /** The round as it now goes, after a nudge or a cash-out. */
  replayed?: PlayedRound;
}

/** Says false, and changes nothing, if another move got there first. */
export async function saveMove(db: Database, move: SavedMove): Promise<boolean> {
  const { run, choice, state, ranked, at, replayed } = move;
  const { rounds, terms, version } = state;
  const rank = {
    cleared: clearedIn(rounds),
    score: rounds.reduce((sum, { score }) => sum + score, 0),
  };
  const endedAt = state.phase === 'over' ? at : null;
  const cards = state.deck.map(({ card }) => card);
  const drafted = choice.kind === 'draft' && { draft: cards.toSorted().join(' ') };
  const saved = await db
    .updateTable('runs')
    .set({ state: JSON.stringify(state), version, endedAt, ...(ranked && rank), ...drafted })
    .where('id', '=', run)
    .where('version', '=', version - 1)
    .returning('id')
    .executeTakeFirst();
  if (!saved) return false;

  const row = { run, version: version - 1, choice: JSON.stringify(choice) };
  await db.insertInto('runMoves').values(row).execute();
  if (choice.kind === 'play') await lockRound(db, run, terms.round);
  if (choice.kind === 'finish') {
    await decideRound(db, run, terms.round, state.phase === 'over' ? FELL_SHORT : CLEARED);
  }
  if (state.phase === 'over') {
    for (const round of [terms.round, terms.round + 1]) await decideRound(db, run, round, null);
  }
  await payBets(db, { room: RUN_WALLETS });
  if (replayed) {
    await db
      .updateTable('runRounds')
      .set({ result: JSON.stringify(replayed.result), replay: replayed.replay })
      .where('run', '=', run)
      .where('round', '=', terms.round)
      .execute();
  }
  return true;
}

interface RoundKey {
  run: string;
  round: number;
}

/** Its bets wait for the move that finishes it, since paying them would give its result away. */
export async function saveRound(
  db: Database,
  played: RoundKey & PlayedRound & { playedAt: number },
): Promise<void> {
  await insertNew(db, 'runRounds', { ...played, result: JSON.stringify(played.result) });
}

export async function roundOfRun(
  db: Database,
  { run, round }: RoundKey,
): Promise<(PlayedRound & { playedAt: number }) | undefined> {
  const row = await db
    .selectFrom('runRounds')
    .select(['result', 'replay', 'playedAt'])
    .where('run', '=', run)
    .where('round', '=', round)
    .executeTakeFirst();
  return row && { ...row, result: JSON.parse(row.result) as MatchResult };
}

export async function choicesOfRun(db: Database, run: string): Promise<Choice[]> {
  const rows = await db
    .selectFrom('runMoves')
    .select('choice')
    .where('run', '=', run)
    .orderBy('version')
    .execute();
  return rows.map(({ choice }) => JSON.parse(choice) as Choice);
}

export async function bestsOfGuest(db: Database, guest: string): Promise<Bests> {
  const { cleared, stake } = await db
    .selectFrom('runs')
    .select([
      sql<number | null>`max(cleared)`.as('cleared'),
      sql<number | null>`max(case when cleared >= ${ROUNDS_TO_WIN} then stake end)`.as('stake'),
    ])
    .where('guest', '=', guest)
    .executeTakeFirstOrThrow();
  return { cleared: cleared ?? 0, stake: stake ?? 0 };
}

/** Newest first. Their free run that is under way, and their dailies from the day `since`, are always among them. */
export async function runsOfGuest(
  db: Database,
  { guest, since }: { guest: string; since: string },
): Promise<RunSummary[]> {
  const rows = await db
    .selectFrom('runs')
    .select(['id', 'day', 'cleared', 'score', 'startedAt', 'endedAt'])
    .where('guest', '=', guest)
    .orderBy(sql`coalesce(day >= ${since}, ${sql.ref('endedAt')} is null)`, 'desc')
    .orderBy('startedAt', 'desc')
    .limit(RUNS_LISTED)
    .execute();
  return rows
    .toSorted((a, b) => b.startedAt - a.startedAt)
    .map(({ endedAt, ...run }) => ({ ...run, over: endedAt !== null }));
}

/**
 * Most rounds cleared first, then the highest score. Guests are free, so one person could enter a
 * good run many times: only the best few of each draft, and then of each network, are listed.
 */
export function dailyLeaders(db: Database, day: string) {
  const placeAmong = (group: 'draft' | 'network') =>
    sql<number>`row_number() over (
      partition by coalesce(${sql.ref(group)}, id) order by ${BEST_FIRST}
    )`.as('place');
  const columns = ['id', 'guest', 'cleared', 'score', 'startedAt', 'network'] as const;
  return db
    .with('byDraft', (query) =>
      query
        .selectFrom('runs')
        .select([...columns, placeAmong('draft')])
        .where('day', '=', day)
        .where('score', '>', 0),
    )
    .with('byNetwork', (query) =>
      query
        .selectFrom('byDraft')
        .select([...columns, placeAmong('network')])
        .where('place', '<=', BOARD_PLACES.draft),
    )
    .selectFrom('byNetwork')
    .innerJoin('guests', 'guests.id', 'byNetwork.guest')
    .select(['byNetwork.id', 'guest', 'guests.name as player', 'cleared', 'score'])
    .where('place', '<=', BOARD_PLACES.network)
    .orderBy(BEST_FIRST)
    .limit(BOARD_PLACES.all)
    .execute();
}
