import { setImmediate } from 'node:timers/promises';
import type { Database } from './tables.ts';

/** Bounds how long the first of a burst waits for its answer, in the cost of a call that runs alone. */
const MAX_GROUP_COST = 128;

/** Runs `work` all or nothing, as if nobody else were using the database. */
export type Transact = <T>(work: (db: Database) => Promise<T>) => Promise<T>;

/** The line failed during a commit, which may therefore have been made or not. */
export class UnconfirmedCommit extends Error {}

/** For a database that has no other writer. */
export const oneAtATime =
  (db: Database): Transact =>
  (work) =>
    db.transaction().execute(work);

interface Job<Call> {
  call: Call;
  resolve: (result: unknown) => void;
  reject: (error: unknown) => void;
}

/** Gives an answer for each call. It may be run more than once, so it changes nothing but the database. */
export type Perform<Call> = (db: Database, calls: Call[]) => Promise<unknown[]>;

/**
 * Runs calls one after another, each all or nothing. Those that are waiting share one transaction,
 * and so one flush to disk. None is answered before its commit.
 */
export class GroupCommit<Call> {
  private readonly transact: Transact;
  private readonly perform: Perform<Call>;
  private readonly costOf: (call: Call) => number;
  private readonly waiting: Job<Call>[] = [];
  private draining = false;

  constructor(
    transact: Transact,
    perform: Perform<Call>,
    costOf: (call: Call) => number = () => 1,
  ) {
    this.transact = transact;
    this.perform = perform;
    this.costOf = costOf;
  }

  run(call: Call): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ call, resolve, reject });
      if (!this.draining) void this.drain();
    });
  }

  private async drain(): Promise<void> {
    this.draining = true;
    while (this.waiting.length > 0) {
      // Lets in the jobs that arrived during the last commit.
      await setImmediate();
      let cost = 0;
      const last = this.waiting.findIndex(
        ({ call }) => (cost += this.costOf(call)) >= MAX_GROUP_COST,
      );
      await this.commit(this.waiting.splice(0, last < 0 ? Infinity : last + 1));
    }
    this.draining = false;
  }

  private async commit(jobs: Job<Call>[]): Promise<void> {
    try {
      const calls = jobs.map(({ call }) => call);
      const results = await this.transact((transaction) => this.perform(transaction, calls));
      jobs.forEach((job, i) => job.resolve(results[i]));
    } catch (error) {
      if (jobs.length === 1 || error instanceof UnconfirmedCommit) {
        return jobs.forEach((job) => job.reject(error));
      }
      // Failures are rare, so finding the one at fault afterwards beats a savepoint for each.
      for (const job of jobs) await this.commit([job]);
    }
  }
}
