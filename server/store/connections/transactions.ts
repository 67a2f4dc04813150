import type { Database } from '../tables.ts';

export type Work<T> = (db: Database) => Promise<T>;

/** Work may be run more than once, so it changes nothing but the database. */
export interface Transactions {
  /** All or nothing, and never at the same time as another that names one of these locks. */
  write<T>(locks: string[], work: Work<T>): Promise<T>;
  /** Sees the database as it stood at one moment, and waits for no write. */
  read<T>(work: Work<T>): Promise<T>;
}

/** The connection failed during a commit, which may therefore have been made or not. */
export class UnconfirmedCommit extends Error {}

export const sqliteTransactions = (db: Database): Transactions => ({
  write: (_, work) => db.transaction().execute(work),
  read: (work) => db.transaction().execute(work),
});
