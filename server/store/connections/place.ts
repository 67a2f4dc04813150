// Where a store is: SQLite in the data folder, or PostgreSQL.
import { existsSync } from 'node:fs';
import { InputError } from '../../../shared/input-error.ts';
import type { Database } from '../tables.ts';
import { claimDataFolder, refuseIfMoved } from './data-folder.ts';
import { databaseFile, openSqlite } from './sqlite.ts';

export interface Place {
  dataDir: string;
  databaseUrl?: string;
}

export interface Claim extends AsyncDisposable {
  /** Something only while another server has the store, having got in when this one was cut off. */
  whyLost?(): Error | undefined;
}

/** Fit to print, since it leaves out the password. */
export function nameOf({ dataDir, databaseUrl }: Place): string {
  if (databaseUrl === undefined) return databaseFile(dataDir);
  const { host, pathname } = new URL(databaseUrl);
  return `PostgreSQL at ${host}${pathname}`;
}

/** How Node's TLS says that it does not know who signed a certificate. */
const UNKNOWN_SIGNER = /SELF_SIGNED_CERT|UNABLE_TO_VERIFY_LEAF|UNABLE_TO_GET_ISSUER/;
const TRUSTING =
  ' To trust it, add sslrootcert=FILE to DATABASE_URL. To encrypt without checking, use sslmode=no-verify.';

/** What a database refuses is for the host to mend, so it is told in one line. */
export const failureTo =
  (task: string) =>
  (cause: Error & { code?: string }): never => {
    if (cause instanceof InputError) throw cause;
    const advice = UNKNOWN_SIGNER.test(cause.code ?? '') ? TRUSTING : '';
    throw new InputError(`Cannot ${task}: ${cause.message || cause.code}.${advice}`, { cause });
  };

/** On this thread, as it is. A SQLite file that is missing is made. */
export async function connect({ dataDir, databaseUrl }: Place): Promise<Database> {
  if (databaseUrl === undefined) return openSqlite(databaseFile(dataDir));
  const { openPostgres } = await import('./postgres.ts');
  return openPostgres(databaseUrl);
}

/** Keeps every other server out, unless it and this one are both `clustered`. */
export async function claim(place: Place, clustered = false): Promise<Claim> {
  if (place.databaseUrl === undefined) return claimDataFolder(place.dataDir);
  const { claimPostgres } = await import('./postgres-claim.ts');
  return claimPostgres(place.databaseUrl, clustered).catch(failureTo(`use ${nameOf(place)}`));
}

/** Reads a store as it stood at one moment, whether or not a server is writing to it. */
export async function readSnapshot<T>(
  place: Place,
  read: (db: Database) => Promise<T>,
): Promise<T> {
  if (place.databaseUrl === undefined) {
    refuseIfMoved(place.dataDir);
    if (!existsSync(databaseFile(place.dataDir)))
      throw new InputError(`There is no ledger in ${place.dataDir}.`);
  }
  try {
    await using db = await connect(place);
    return await db.transaction().setIsolationLevel('repeatable read').execute(read);
  } catch (error) {
    return failureTo(`read ${nameOf(place)}`)(error as Error);
  }
}
