// A thread that holds connections to the database, so that no query or flush to disk stalls a room.
import { workerData } from 'piscina';
import { answerCalls, type Call } from './calls.ts';
import { connect, type Place } from './connections/place.ts';
import { databaseFile, openSqlite } from './connections/sqlite.ts';
import { sqliteTransactions } from './connections/transactions.ts';

export interface StoreThread extends Place {
  /** It is SQLite's second thread, and the first has brought the database up to date. */
  readOnly: boolean;
}
export type StoreTask = Call[] | 'open' | 'close';

const { readOnly, ...place } = workerData as StoreThread;
const closing = new AbortController();

async function open() {
  const db = readOnly ? openSqlite(databaseFile(place.dataDir), 'read') : await connect(place);
  if (!readOnly) await (await import('./migrate.ts')).migrate(db);
  if (place.databaseUrl === undefined) return { db, transactions: sqliteTransactions(db) };

  // That connection was a patient one, since a migration may take long.
  await db.destroy();
  const { openPostgres } = await import('./connections/postgres.ts');
  const { postgresTransactions } = await import('./connections/postgres-transactions.ts');
  const serving = openPostgres(place.databaseUrl, { serving: true });
  return { db: serving, transactions: postgresTransactions(serving, closing.signal) };
}

// Made by the first task, so that a failure reaches whoever asked.
let connection: ReturnType<typeof open> | undefined;

export default async function work(task: StoreTask): Promise<unknown> {
  const { db, transactions } = await (connection ??= open()).catch((error: unknown) => {
    connection = undefined;
    throw error;
  });
  if (task === 'open') return undefined;
  if (task !== 'close') return answerCalls(transactions, task);
  closing.abort();
  return db.destroy();
}
