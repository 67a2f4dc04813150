import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import type { Claim } from './place.ts';
import { connectionTo } from './postgres.ts';

/** An advisory lock's number, which means nothing. */
const LOCK = 0xba11_a7e4;
const RETRY_MS = 1000;
/** A server that was killed a moment ago may not have been noticed yet. */
const SETTLE = `set lock_timeout = '2s'`;
/** So that the lock of a machine that has lost power goes in 20 seconds, and not in two hours. */
const KEEP_ALIVE = `set tcp_keepalives_idle = 5; set tcp_keepalives_interval = 5; set tcp_keepalives_count = 3`;
/** The same from this end, so that a server which was cut off learns that it has lost the lock. */
const PROBE_AFTER_MS = 5000;
const LOCK_NOT_AVAILABLE = '55P03';

class InUse extends Error {}

/** In any other, the first fighter's face could not be stored. SQL_ASCII keeps bytes as they come. */
async function checkEncoding(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ server_encoding: string }>('show server_encoding');
  const encoding = rows[0]?.server_encoding;
  if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII') {
    throw new Error(`its encoding is ${encoding}, and emoji need UTF8`);
  }
}

async function lock(url: string, shared: boolean): Promise<pg.Client> {
  const client = new pg.Client({
    ...connectionTo(url),
    keepAlive: true,
    keepAliveInitialDelayMillis: PROBE_AFTER_MS,
  }).on('error', () => {});
  try {
    await client.connect();
    await checkEncoding(client);
    const take = shared ? 'pg_advisory_lock_shared' : 'pg_advisory_lock';
    await client.query(`${SETTLE}; ${KEEP_ALIVE}; select ${take}(${LOCK})`);
    return client;
  } catch (error) {
    await client.end();
    if ((error as pg.DatabaseError).code !== LOCK_NOT_AVAILABLE) throw error;
    throw new InUse('another server is using it. To share it, give them all one REDIS_URL', {
      cause: error,
    });
  }
}

/**
 * Keeps other servers out of a database, unless all of them are one cluster. The lock ends with its
 * connection, however the process ends, and is taken again if PostgreSQL restarts.
 */
export async function claimPostgres(url: string, shared: boolean): Promise<Claim> {
  let client = await lock(url, shared);
  let released = false;
  let rival: InUse | undefined;

  async function reclaim(): Promise<void> {
    while (!released) {
      await setTimeout(RETRY_MS, undefined, { ref: false });
      const next = await lock(url, shared).catch((error: unknown) => {
        if (error instanceof InUse) rival = error;
      });
      if (!next) continue;
      rival = undefined;
      if (released) return next.end();
      client = next.once('end', () => void reclaim());
      return;
    }
  }
  client.once('end', () => void reclaim());

  return {
    whyLost: () => rival,
    [Symbol.asyncDispose]() {
      released = true;
      return client.end();
    },
  };
}
