import { takeSlip } from './bets.ts';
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
  takeSlip,
  unseenSettlements,
  markSeen,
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
type Operations = typeof OPERATIONS;

/** Operations run in the order asked, each all or nothing, and resolve once they are on disk. */
export type Store = {
  [Name in keyof Operations]: (
    input: Parameters<Operations[Name]>[1],
  ) => ReturnType<Operations[Name]>;
};

export interface Call {
  name: keyof Operations;
  input: unknown;
  /** Without which it must fail. */
  lease?: Lease;
}

/** A store whose every operation is handed to `send`. */
export function storeThrough(send: (call: Call) => Promise<unknown>): Store {
  const names = Object.keys(OPERATIONS) as Call['name'][];
  const methods = names.map((name) => [name, (input: unknown) => send({ name, input })]);
  return Object.fromEntries(methods) as Store;
}

/** Answers calls from a database on this thread. */
export function answerFrom(transact: Transact): (call: Call) => Promise<unknown> {
  const commits = new GroupCommit(transact);
  return ({ name, input, lease }) =>
    commits.run(async (db) => {
      if (lease) await checkLease(db, lease);
      return OPERATIONS[name](db, input as never);
    });
}
