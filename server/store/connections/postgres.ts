import { Socket } from 'node:net';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import Cursor from 'pg-cursor';
import type { Database } from '../tables.ts';

const CONNECT_MS = 3000;
/** PostgreSQL ends the transaction of a process that has frozen in it, which frees its locks. */
const FROZEN_MS = 4000;
/** Less than a dead line's silence, or PostgreSQL would go on waiting for a client that has gone. */
const STATEMENT_MS = 6000;
/** A spare connection is closed before its silence could be taken for a dead line. */
const SPARE_MS = 5000;
const DEAD_LINE_MS = 7000;

const WIDE_NUMBERS: number[] = [pg.types.builtins.INT8, pg.types.builtins.NUMERIC];
/** Coins and times are far below 2^53, and would otherwise arrive as text. */
const types: pg.CustomTypesConfig = {
  getTypeParser: (id, format): unknown =>
    WIDE_NUMBERS.includes(id) ? Number : pg.types.getTypeParser(id, format),
};

export const connectionTo = (url: string): pg.ClientConfig => ({
  connectionString: url,
  connectionTimeoutMillis: CONNECT_MS,
  application_name: 'ball-arena',
  types,
});

/** Cuts the line, where a query's time-out would leave half a transaction open for the next. */
function impatientSocket(): Socket {
  const socket = new Socket();
  return socket.setTimeout(DEAD_LINE_MS, () => socket.destroy(new Error('PostgreSQL is silent')));
}

/** Not as a start-up parameter, which PgBouncer refuses. The pool awaits the result. */
const limitWaiting = (client: pg.ClientBase): unknown =>
  client.query(
    `set idle_in_transaction_session_timeout = ${FROZEN_MS}; set statement_timeout = ${STATEMENT_MS}`,
  );

/** A server gives up on a query soon, since a show is waiting. A command takes all the time it needs. */
export function openPostgres(url: string, { serving = false } = {}): Database {
  const pool = new pg.Pool({
    ...connectionTo(url),
    idleTimeoutMillis: SPARE_MS,
    ...(serving && { stream: impatientSocket, onConnect: limitWaiting }),
  });
  // A broken connection is also reported to its next query, which is where it is dealt with.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return new Kysely({ dialect: new PostgresDialect({ pool, cursor: Cursor }) });
}
