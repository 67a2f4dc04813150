import { setImmediate } from 'node:timers/promises';
import type { Database } from './tables.ts';

/** Bounds how long the first of a burst waits for its answer. */
const MAX_GROUP_SIZE = 128;

/** Runs `work` all or nothing, as if nobody else were using the database. */
export type Transact = <T>(work: (db: Database) => Promise<T>) => Promise<T>;

/** The line failed during a commit, which may therefore have been made or not. */
export class UnconfirmedCommit extends Error {}

/** For a database that has no other writer. */
export const oneAtATime =
  (db: Database): Transact =>
  (work) =>
    db.transaction().execute(work);

interface Job {
  work: (db: Database) => Promise<unknown>;
  resolve: (result: unknown) => void;
  reject: (error: unknown) => void;
}

/**
 * Runs jobs one after another, each all or nothing. Those that are waiting share one transaction,
 * and so one flush to disk. None is answered before its commit.
 */
export class GroupCommit {
  private readonly transact: Transact;
  private readonly waiting: Job[] = [];
  private draining = false;

  constructor(transact: Transact) {
    this.transact = transact;
  }

  /** `work` may be run more than once, so it must change nothing but the database. */
  run(work: Job['work']): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ work, resolve, reject });
      if (!this.draining) void this.drain();
    });
  }

  private async drain(): Promise<void> {
    this.draining = true;
    while (this.waiting.length > 0) {
      // Lets in the jobs that arrived during the last commit.
      await setImmediate();
      await this.commit(this.waiting.splice(0, MAX_GROUP_SIZE));
    }
    this.draining = false;
  }

  private async commit(jobs: Job[]): Promise<void> {
    try {
      const results = await this.transact(async (transaction) => {
        const answers = [];
        for (const { work } of jobs) answers.push(await work(transaction));
        return answers;
      });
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
