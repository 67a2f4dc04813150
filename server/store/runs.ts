import type { Choice } from '../../shared/run/moves.ts';
import type { RunSummary } from '../../shared/run/pages.ts';
import type { RunState } from '../../shared/run/state.ts';
import { clearedIn } from '../../shared/run/terms.ts';
import type { MatchResult } from '../../shared/sim/match.ts';
import { lockRoundBets, settleRoundBets } from './run-bets.ts';
import type { Database, Tables } from './tables.ts';

const RUNS_LISTED = 10;
const LEADERS = 50;

export type StoredRun = Omit<Tables['runs'], 'state'> & { state: RunState; player: string };

export async function keepCardSet(db: Database, set: Tables['cardSets']): Promise<void> {
  await db
    .insertInto('cardSets')
    .values(set)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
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
  await db
    .insertInto('dailies')
    .values(offer)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return db
    .selectFrom('dailies')
    .selectAll()
    .where('day', '=', offer.day)
    .executeTakeFirstOrThrow();
}

/** Gives the id of the run to play. That is an older one, if the guest has this daily or a free run under way. */
export async function startRun(
  db: Database,
  run: Omit<StoredRun, 'player' | 'version' | 'cleared' | 'score' | 'endedAt'>,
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
  /** The round as it was cut short by cashing out. */
  cashedOut?: PlayedRound;
}

/** Says false, and changes nothing, if another move got there first. */
export async function saveMove(db: Database, move: SavedMove): Promise<boolean> {
  const { run, choice, state, ranked, at, cashedOut } = move;
  const { rounds, terms, version } = state;
  const rank = {
    cleared: clearedIn(rounds),
    score: rounds.reduce((sum, { score }) => sum + score, 0),
  };
  const endedAt = state.phase === 'over' ? at : null;
  const saved = await db
    .updateTable('runs')
    .set({ state: JSON.stringify(state), version, endedAt, ...(ranked && rank) })
    .where('id', '=', run)
    .where('version', '=', version - 1)
    .returning('id')
    .executeTakeFirst();
  if (!saved) return false;

  const row = { run, version: version - 1, choice: JSON.stringify(choice) };
  await db.insertInto('runMoves').values(row).execute();
  if (choice.kind === 'play') await lockRoundBets(db, run, terms.round);
  if (choice.kind === 'retire' || choice.kind === 'call-off') {
    await settleRoundBets(db, run, terms.round, null);
  }
  if (cashedOut) {
    await db
      .updateTable('runRounds')
      .set({ result: JSON.stringify(cashedOut.result), replay: cashedOut.replay })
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

/** Cashing out cannot change whether a round is cleared, so its bets are paid as it is stored. */
export async function saveRound(
  db: Database,
  played: RoundKey & PlayedRound & { playedAt: number },
): Promise<void> {
  await db
    .insertInto('runRounds')
    .values({ ...played, result: JSON.stringify(played.result) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await settleRoundBets(db, played.run, played.round, played.result.winner);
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

export async function runsOfGuest(db: Database, guest: string): Promise<RunSummary[]> {
  const rows = await db
    .selectFrom('runs')
    .select(['id', 'day', 'cleared', 'score', 'startedAt', 'endedAt'])
    .where('guest', '=', guest)
    .orderBy('startedAt', 'desc')
    .limit(RUNS_LISTED)
    .execute();
  return rows.map(({ endedAt, ...run }) => ({ ...run, over: endedAt !== null }));
}

/** Most rounds cleared first, then the highest score. */
export function dailyLeaders(db: Database, day: string) {
  return db
    .selectFrom('runs')
    .innerJoin('guests', 'guests.id', 'runs.guest')
    .select(['runs.id', 'runs.guest', 'guests.name as player', 'cleared', 'score'])
    .where('day', '=', day)
    .where('score', '>', 0)
    .orderBy('cleared', 'desc')
    .orderBy('score', 'desc')
    .limit(LEADERS)
    .execute();
}
