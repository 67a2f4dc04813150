// Each round of a run has one market, like any match. Its rows are made by the first bet on it.
import { type Market, NEW_WALLET } from '../../shared/betting/market.ts';
import { NO_CONTENT } from '../../shared/engine/rules/content.ts';
import {
  roundId,
  roundMarketId,
  roundTakingBets,
  type RunBetting,
} from '../../shared/modes/run/pages.ts';
import type { RunState } from '../../shared/modes/run/state.ts';
import { OUTCOME_SIDES } from '../../shared/modes/run/terms.ts';
import { type Receipt, type Slip, takeSlips } from './bets.ts';
import { poolsOf } from './markets.ts';
import { announceMatch, lockMatch } from './matches.ts';
import { settleMarkets } from './payouts.ts';
import { closeRoom, openRoom, roomById } from './rooms.ts';
import type { Database } from './tables.ts';
import { walletOf } from './wallets.ts';

/** Holds the wallets of all who bet on runs. It is kept closed, and no host can choose its id. */
export const RUNS_ROOM = { id: '~runs', name: 'Card runs' };

/** A player chooses the cards, so the house stakes nothing. */
function marketOn(run: string, state: RunState): Market | undefined {
  if (state.phase === 'over') return undefined;
  const round = roundTakingBets(state);
  return {
    id: roundMarketId(run, round),
    kind: 'winner',
    match: roundId(run, round),
    status: 'open',
    chances: [0.5, 0.5],
    pools: [0, 0],
    swayed: true,
  };
}

const statusOf = async (db: Database, match: string) =>
  (await db.selectFrom('matches').select('status').where('id', '=', match).executeTakeFirst())
    ?.status;

export async function takeRunSlip(
  db: Database,
  { run, ...slip }: Omit<Slip, 'room'> & { run: string },
): Promise<Receipt> {
  const row = await db
    .selectFrom('runs')
    .selectAll()
    .where('id', '=', run)
    .executeTakeFirstOrThrow();
  const market = row.day === null ? marketOn(run, JSON.parse(row.state) as RunState) : undefined;
  if (row.guest === slip.guest) return { refusal: 'own-run' };
  if (market?.id !== slip.market) return { refusal: 'late' };

  const room = RUNS_ROOM.id;
  if (!(await statusOf(db, market.match))) {
    const spec = { mode: 'run', fighters: [], options: {}, content: NO_CONTENT };
    const card = {
      id: market.match,
      mode: spec.mode,
      lineup: OUTCOME_SIDES,
      commitment: row.commitment,
    };
    if (!(await openRoom(db, RUNS_ROOM)).closed) await closeRoom(db, room);
    // The secret is the run's, which bets do not touch and which stays with the run.
    await announceMatch(db, {
      room,
      series: run,
      engine: row.engine,
      card,
      spec,
      secret: '',
      markets: [market],
    });
  }
  const [receipt] = await takeSlips(db, room, [{ ...slip, room }]);
  return receipt as Receipt;
}

export async function lockRoundBets(db: Database, run: string, round: number): Promise<void> {
  const id = roundId(run, round);
  if ((await statusOf(db, id)) === 'announced') await lockMatch(db, id);
}

/** A winner of null refunds. */
export async function settleRoundBets(
  db: Database,
  run: string,
  round: number,
  winner: number | null,
): Promise<void> {
  const match = await db
    .updateTable('matches')
    .set({ status: winner === null ? 'cancelled' : 'sealed', spec: null, winner })
    .where('id', '=', roundId(run, round))
    .where('status', 'in', ['announced', 'locked'])
    .returning(['id', 'room'])
    .executeTakeFirst();
  if (match) await settleMarkets(db, { room: match.room, match: match.id }, () => winner);
}

export async function bettingOnRun(
  db: Database,
  { run, state, guest }: { run: string; state: RunState; guest?: string },
): Promise<RunBetting> {
  const market = marketOn(run, state);
  if (market) market.pools = await poolsOf(db, market.id, market.pools);
  const room = RUNS_ROOM.id;
  if (guest === undefined || !(await roomById(db, room))) return { market, wallet: NEW_WALLET };

  const settled = await db
    .selectFrom('history')
    .select(['match', 'pick', 'stake', 'paid', 'verdict'])
    .where((row) => row.and({ room, guest }))
    .where('match', 'like', `${run}-%`)
    .orderBy('number', 'desc')
    .limit(2)
    .execute();
  return { market, wallet: await walletOf(db, { room, guest }), settled };
}
