import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { InputError } from '../../../shared/input-error.ts';

const SQLITE_BUSY = 5;

/**
 * Makes the data folder and keeps other servers out of it, since each would refund the other's
 * open round. The lock is SQLite's, so the system lets go of it however the process ends.
 */
export function claimDataFolder(folder: string): AsyncDisposable {
  refuseIfMoved(folder);
  let lock: DatabaseSync | undefined;
  try {
    // The database holds the secrets of matches that are still taking bets.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    lock = new DatabaseSync(join(folder, 'server.lock'));
    // A file that cannot be written would be opened to read, and then lock nobody out.
    lock.exec('pragma journal_mode = memory; begin exclusive; pragma user_version = 1');
    return { [Symbol.asyncDispose]: async () => lock?.close() };
  } catch (error) {
    lock?.close();
    const { errcode, message } = error as Error & { errcode?: number };
    const why = errcode === SQLITE_BUSY ? 'another server is using it' : message;
    throw new InputError(`Cannot use the data folder ${folder}: ${why}.`, { cause: error });
  }
}

const movedNote = (folder: string): string => join(folder, 'moved-to-postgres');

export const noteMove = (folder: string): void => writeFileSync(movedNote(folder), '');

/** What was left behind would give everyone a second wallet, or a backup of the past. */
export function refuseIfMoved(folder: string): void {
  if (!existsSync(movedNote(folder))) return;
  throw new InputError(
    `The arena in ${folder} has moved to PostgreSQL. Set DATABASE_URL, or delete ${movedNote(folder)} to go back to the arena as it was before the move.`,
  );
}
