import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import { type Transact, UnconfirmedCommit } from './group-commit.ts';
import type { Database } from './tables.ts';

const PROBE_MS = 500;
/** A failure to serialise, a deadlock, and a key that another process has just inserted. */
const CLASHES = ['40001', '40P01', '23505'];
const isClash = (error: unknown) => CLASHES.includes((error as { code?: string }).code ?? '');

// Any table that nobody writes to would do. Unlike an advisory lock, this is taken before the
// transaction's snapshot, and neither mode holds up a backup.
const ALONGSIDE_OTHERS = sql`lock table kysely_migration_lock in row share mode`;
const ALONE = sql`lock table kysely_migration_lock in exclusive mode`;

/**
 * Makes the transactions of several processes behave as if they ran one after another, which every
 * operation assumes. One that clashes is run again with the rest kept waiting, so it cannot starve.
 * While the database is out of reach, all fail at once.
 */
export function takingTurns(db: Database, closing: AbortSignal): Transact {
  let outage: Error | undefined;

  async function waitOut(error: Error): Promise<void> {
    outage = error;
    while (outage && !closing.aborted) {
      await setTimeout(PROBE_MS, undefined, { ref: false });
      outage = await sql`select 1`.execute(db).then(
        () => undefined,
        (failure: Error) => failure,
      );
    }
  }

  async function attempt<T>(lock: typeof ALONE, work: (db: Database) => Promise<T>): Promise<T> {
    if (outage) throw outage;
    let begun = false;
    let committing = false;
    const transaction = db.transaction().setIsolationLevel('serializable');
    try {
      return await transaction.execute(async (open) => {
        begun = true;
        await lock.execute(open);
        const result = await work(open);
        committing = true;
        return result;
      });
    } catch (error) {
      if (!begun) void waitOut(error as Error);
      if (!committing || isClash(error)) throw error;
      throw new UnconfirmedCommit('PostgreSQL did not confirm a commit', { cause: error });
    }
  }

  return (work) =>
    attempt(ALONGSIDE_OTHERS, work).catch((error: unknown) => {
      if (!isClash(error)) throw error;
      return attempt(ALONE, work);
    });
}
