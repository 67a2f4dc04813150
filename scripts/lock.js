import { DatabaseSync } from 'node:sqlite';

const LONGEST_WAIT_MS = 30 * 60_000;

/**
 * Runs `work` while no other process holds `file`. SQLite is Node's only door to the operating
 * system's file locks, which, unlike a marker file, are released when their holder is killed.
 */
export function withLock(file, work) {
  const lock = new DatabaseSync(file, { timeout: LONGEST_WAIT_MS });
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    work();
  } finally {
    lock.close();
  }
}
