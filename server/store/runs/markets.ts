// Each round of a run has one market, like any match. Its row is made for the first bet on it.
import type { Market } from '../../../shared/betting/market.ts';
import {
  roundId,
  roundMarketId,
  roundTakingBets,
  type RunBetting,
} from '../../../shared/modes/run/pages.ts';
import type { RunState } from '../../../shared/modes/run/state.ts';
import { OUTCOME_SIDES } from '../../../shared/modes/run/terms.ts';
import { newId } from '../../ids.ts';
import { DAY_MS } from '../../time.ts';
import { takeSlips } from '../betting/bets.ts';
import { paidBets } from '../betting/history.ts';
import {
  CALLED_OFF,
  decideMarkets,
  lockMarkets,
  openMarkets,
  payoutOf,
  readMarkets,
} from '../betting/markets.ts';
import { Wallets } from '../betting/wallets.ts';
import { oneOf } from '../connections/dialects.ts';
import { rulingOn } from '../matches/result-words.ts';
import type { Database } from '../tables.ts';

/** The `room` of the one wallet that each guest has for all runs. No host can give a room this id. */
export const RUN_WALLETS = '~runs';
const SETTLED_BETS_SHOWN = 2;
/** Keeps a page's answer quick. Any more are found at its next look. */
const MOST_RUNS_CHECKED = 5;

/** A player chooses the cards, so the house stakes nothing. */
export function marketOn(run: string, state: RunState): Market | undefined {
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

/** Makes sure that the market which the run has open is stored. */
export async function openRunMarket(db: Database, run: string): Promise<void> {
  const { state } = await db
    .selectFrom('runs')
    .select('state')
    .where('id', '=', run)
    .executeTakeFirstOrThrow();
  const market = marketOn(run, JSON.parse(state) as RunState);
  if (!market || (await readMarkets(db, [market.id])).size > 0) return;
  await openMarkets(db, RUN_WALLETS, [market], OUTCOME_SIDES);
}

/** Bets that have waited a day for their round are given back, whether or not their guests have looked. */
export async function lockRound(db: Database, run: string, round: number): Promise<void> {
  const stale = await overdue(db).where('market', '=', roundMarketId(run, round)).execute();
  const withdrawals = stale.map((stake) => ({ ...stake, id: newId(), room: RUN_WALLETS }));
  if (withdrawals.length > 0) await takeSlips(db, withdrawals, RUN_WALLETS);
  await lockMarkets(db, roundId(run, round));
}

/** An outcome of null refunds. */
export const decideRound = (db: Database, run: string, round: number, outcome: number | null) =>
  decideMarkets(db, { match: roundId(run, round) }, (market) =>
    outcome === null ? CALLED_OFF : rulingOn(market, outcome, 'run'),
  );

/** The betting on a run as each of these watchers sees it. */
export async function bettingOnRun(
  db: Database,
  { run, state, guests }: { run: string; state: RunState; guests: string[] },
): Promise<RunBetting[]> {
  const ids = Array.from({ length: state.terms.round + 1 }, (_, i) => roundMarketId(run, i + 1));
  const markets = await readMarkets(db, ids);
  const open = marketOn(run, state);
  const market = open && { ...open, pools: markets.get(open.id)?.pools ?? open.pools };
  const wallets = await Wallets.read(db, RUN_WALLETS, guests);
  const paid = await paidBets(db)
    .where(oneOf(db, 'market', ids))
    .where(oneOf(db, 'owner', guests))
    .execute();
  const byGuest = Map.groupBy(paid, ({ owner }) => owner);

  return guests.map((guest) => {
    const settled = (byGuest.get(guest) ?? []).slice(0, SETTLED_BETS_SHOWN).flatMap((bet) => {
      const decided = markets.get(bet.market);
      return decided ? payoutOf(decided, bet, bet.stake + bet.amount) : [];
    });
    return { market, wallet: wallets.of(guest), settled };
  });
}

/** The bets on all runs, each with its market. */
const runStakes = (db: Database) =>
  db
    .selectFrom('bets')
    .innerJoin('markets', 'markets.id', 'bets.market')
    .where('bets.room', '=', RUN_WALLETS);

/** Those whose rounds have not begun after a day. */
const overdue = (db: Database) =>
  runStakes(db)
    .select(['guest', 'market'])
    .where('status', '=', 'open')
    .where('stake', '>', 0)
    .where('placedAt', '<', Date.now() - DAY_MS);

/** The rounds, in play or being paid, that hold a stake of any of these guests. */
export function roundsHoldingStakesOf(db: Database, guests: string[]) {
  return runStakes(db)
    .where(oneOf(db, 'guest', guests))
    .select(['match', 'status'])
    .distinct()
    .where('status', '!=', 'open')
    .limit(MOST_RUNS_CHECKED)
    .execute();
}

export function waitingRunStakes(db: Database, guests: string[]) {
  return overdue(db)
    .where(oneOf(db, 'guest', guests))
    .limit(MOST_RUNS_CHECKED)
    .execute();
}
