import { join } from 'node:path';
import { DatabaseSync, type SQLInputValue } from 'node:sqlite';
import { Kysely, SqliteAdapter, SqliteDialect, type SqliteStatement } from 'kysely';
import type { Database } from '../tables.ts';

const BUSY_TIMEOUT_MS = 5000;

export const databaseFile = (dataDir: string): string => join(dataDir, 'arena.sqlite');

/** SQLite can change its schema in a transaction, so a crash need never leave half a migration. */
class Adapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class Dialect extends SqliteDialect {
  override createAdapter(): Adapter {
    return new Adapter();
  }
}

/**
 * Kysely over `node:sqlite`. Every call blocks its thread, so a server does this in a worker.
 * A backup has no write-ahead log, so that it is one file and opens on a read-only disk.
 */
export function openSqlite(file: string, use: 'store' | 'backup' | 'read' = 'store'): Database {
  const sqlite = new DatabaseSync(file, { timeout: BUSY_TIMEOUT_MS, readOnly: use === 'read' });
  // FULL, because a bet is acknowledged as being on disk.
  if (use === 'store') sqlite.exec('pragma journal_mode = wal; pragma synchronous = full');

  const statements = new Map<string, SqliteStatement>();
  const database = {
    get inTransaction() {
      return sqlite.isTransaction;
    },
    prepare(text: string): SqliteStatement {
      const statement = statements.get(text) ?? prepare(sqlite, text);
      statements.set(text, statement);
      return statement;
    },
    close: () => sqlite.close(),
  };
  return new Kysely({ dialect: new Dialect({ database }) });
}

function prepare(sqlite: DatabaseSync, text: string): SqliteStatement {
  const statement = sqlite.prepare(text);
  return {
    reader: statement.columns().length > 0,
    all: (values) => statement.all(...(values as SQLInputValue[])),
    run: (values) => statement.run(...(values as SQLInputValue[])),
    iterate: (values) => statement.iterate(...(values as SQLInputValue[])),
  };
}
