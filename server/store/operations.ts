import { takeSlips } from './bets.ts';
import { GroupCommit, type Transact } from './group-commit.ts';
import * as guests from './guests.ts';
import { betHistory, biggestBets } from './history.ts';
import * as library from './library.ts';
import { agreeOnSecret, answerRoll, checkLease, evict, type Lease, takeLease } from './leases.ts';
import { proveBets, restate } from './markets.ts';
import {
  announceMatch,
  cancelMatch,
  finishMatch,
  lockMatch,
  unfinishedMatches,
} from './matches.ts';
import * as members from './members.ts';
import { meetingsOf } from './ratings.ts';
import { listRecords, weaponRecords } from './records.ts';
import * as rooms from './rooms.ts';
import { bettingOnRun, takeRunSlip } from './run-bets.ts';
import * as runs from './runs.ts';
import { markSeen, unseenSettlements } from './settlements.ts';
import { saveAddress, savedAddress, siteSalt } from './site.ts';
import { abandonSeries, runningSeries, saveChoice } from './series.ts';
import { leaderboard } from './standings.ts';
import type { Database } from './tables.ts';
import * as lessons from './lessons.ts';
import * as tallies from './tallies.ts';
import { checkWritable, expireReplays } from './upkeep.ts';
import { walletOf } from './wallets.ts';

/** All that can be asked of the store. Each takes and gives plain data, which crosses threads. */
const OPERATIONS = {
  savedAddress,
  saveAddress,
  siteSalt,
  leaderboard,
  betHistory,
  biggestBets,
  meetingsOf,
  walletOf,
  unseenSettlements,
  proveBets,
  restate,
  announceMatch,
  lockMatch,
  finishMatch,
  cancelMatch,
  unfinishedMatches,
  runningSeries,
  saveChoice,
  abandonSeries,
  listRecords,
  weaponRecords,
  checkWritable,
  expireReplays,
  answerRoll,
  evict,
  takeLease,
  agreeOnSecret,
  ...guests,
  ...members,
  ...rooms,
  ...library,
  ...tallies,
  ...lessons,
  ...runs,
  takeRunSlip,
  bettingOnRun,
} satisfies Record<string, (db: Database, input: never) => Promise<unknown>>;

/**
 * Those that a whole crowd asks for at once. A caller gives one input and gets one answer, but calls
 * for one room that wait together are run as a set. Neither of these affects the other's answers.
 */
const SET_OPERATIONS = { takeSlip: takeSlips, markSeen } satisfies Record<
  string,
  (db: Database, room: string, inputs: never[]) => Promise<unknown[]>
>;
/** Beside a call that runs alone. */
const COST_IN_A_SET = 1 / 8;

type Operations = typeof OPERATIONS;
type SetOperations = typeof SET_OPERATIONS;

/** Operations run in the order asked, each all or nothing, and resolve once they are on disk. */
export type Store = {
  [Name in keyof Operations]: (
    input: Parameters<Operations[Name]>[1],
  ) => ReturnType<Operations[Name]>;
} & {
  [Name in keyof SetOperations]: (
    input: Parameters<SetOperations[Name]>[2][number],
  ) => Promise<Awaited<ReturnType<SetOperations[Name]>>[number]>;
};

export interface Call {
  name: keyof Store;
  input: unknown;
  /** Without which it must fail. */
  lease?: Lease;
}

interface SetCall extends Call {
  name: keyof SetOperations;
  input: { room: string };
}

const isSetCall = (call: Call): call is SetCall => call.name in SET_OPERATIONS;

/** A store whose every operation is handed to `send`. */
export function storeThrough(send: (call: Call) => Promise<unknown>): Store {
  const names = Object.keys({ ...OPERATIONS, ...SET_OPERATIONS }) as Call['name'][];
  const methods = names.map((name) => [name, (input: unknown) => send({ name, input })]);
  return Object.fromEntries(methods) as Store;
}

/** Each step is one call, or a set. A set never reaches past a call that runs alone. */
function stepsOf(calls: Call[]): Call[][] {
  let stretch = 0;
  const steps = Map.groupBy(calls, (call) =>
    isSetCall(call) ? `${stretch} ${call.name} ${call.input.room} ${call.lease?.epoch}` : stretch++,
  );
  return [...steps.values()];
}

async function perform(db: Database, calls: Call[]): Promise<unknown[]> {
  const answers = new Map<Call, unknown>();
  for (const step of stepsOf(calls)) {
    const [first] = step as [Call];
    if (first.lease) await checkLease(db, first.lease);
    const results = isSetCall(first)
      ? await SET_OPERATIONS[first.name](
          db,
          first.input.room,
          step.map(({ input }) => input as never),
        )
      : [await OPERATIONS[first.name as keyof Operations](db, first.input as never)];
    step.forEach((call, i) => answers.set(call, results[i]));
  }
  return calls.map((call) => answers.get(call));
}

/** Answers calls from a database on this thread. */
export function answerFrom(transact: Transact): (call: Call) => Promise<unknown> {
  const commits = new GroupCommit(transact, perform, (call) =>
    isSetCall(call) ? COST_IN_A_SET : 1,
  );
  return (call) => commits.run(call);
}
