import { setTimeout } from 'node:timers/promises';
import { sql, type TransactionBuilder } from 'kysely';
import type { Database, Tables } from '../tables.ts';
import { holdLocks } from './dialects.ts';
import { type Transactions, UnconfirmedCommit, type Work } from './transactions.ts';

const PROBE_MS = 500;
const DEADLOCK = '40P01';

/** While the database is out of reach, all fail at once, and none waits for its own time-out. */
export function postgresTransactions(db: Database, closing: AbortSignal): Transactions {
  let outage: Error | undefined;

  async function probeUntilBack(error: Error): Promise<void> {
    if (outage) return;
    outage = error;
    while (outage && !closing.aborted) {
      await setTimeout(PROBE_MS, undefined, { ref: false });
      outage = await sql`select 1`.execute(db).then(
        () => undefined,
        (failure: Error) => failure,
      );
    }
  }

  async function attempt<T>(transaction: TransactionBuilder<Tables>, work: Work<T>): Promise<T> {
    if (outage) throw outage;
    let stage = 'connecting';
    try {
      return await transaction.execute(async (open) => {
        stage = 'working';
        const result = await work(open);
        stage = 'committing';
        return result;
      });
    } catch (error) {
      if (stage === 'connecting') void probeUntilBack(error as Error);
      if (stage !== 'committing') throw error;
      throw new UnconfirmedCommit('PostgreSQL did not confirm a commit', { cause: error });
    }
  }

  return {
    write(locks, work) {
      // At this level each statement sees all that was committed while the locks were awaited.
      const once = () =>
        attempt(db.transaction().setIsolationLevel('read committed'), async (open) => {
          await holdLocks(open, locks);
          return work(open);
        });
      return once().catch((error: { code?: string }) => {
        if (error.code !== DEADLOCK) throw error;
        return once();
      });
    },
    read: (work) =>
      attempt(
        db.transaction().setIsolationLevel('repeatable read').setAccessMode('read only'),
        work,
      ),
  };
}
