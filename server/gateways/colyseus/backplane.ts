import type { MatchMakerDriver, Presence } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { InputError } from '../../../shared/input-error.ts';

/** A Redis that owes an answer for this long is taken for lost, though its connection is open. */
const SILENCE_MS = 5000;
const PING_MS = 1000;
const OUT_OF_REACH = 'Redis is out of reach';

/** What carries messages and the list of rooms between processes. Nothing in it needs to last. */
export interface Backplane {
  presence: Presence;
  driver: MatchMakerDriver;
  /** Throws while Redis is out of reach. */
  check(): void;
  /** The same, and it also rejects if Redis is lost before `ask` has its answer. */
  whileReachable<T>(ask: () => Promise<T>): Promise<T>;
}

/**
 * Leaves the connection that it shares for the driver to close. Redis resets one that speaks after
 * QUIT, and the stock presence does not handle its own QUIT failing.
 */
class SharingPresence extends RedisPresence {
  /** A subscriber asks nothing, so without this it would never notice a silent Redis. */
  private readonly pings = setInterval(() => {
    if (this.sub.status === 'ready') this.sub.ping().catch(() => {});
  }, PING_MS).unref();

  override shutdown(): void {
    clearInterval(this.pings);
    this.sub.quit().catch(() => {});
  }
}

/** Colyseus closes it when it shuts down. */
export async function openBackplane(url: string, log: Logger): Promise<Backplane> {
  // Commands wait out an outage: Colyseus does not expect them to fail, and keeps some failures.
  const redis = new Redis(url, {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    socketTimeout: SILENCE_MS,
  });
  let fault: NodeJS.ErrnoException | undefined;
  redis.on('error', (error: Error) => (fault = error));
  await redis.connect().catch((cause: Error) => {
    redis.disconnect();
    const why = fault?.message || fault?.code || cause.message;
    throw new InputError(`Cannot use Redis at ${new URL(url).host}: ${why}.`, { cause });
  });
  const waiting = new Set<(error: Error) => void>();
  redis.on('reconnecting', () => {
    log.warn({ err: fault }, OUT_OF_REACH);
    for (const reject of waiting) reject(new Error(OUT_OF_REACH));
  });

  function check(): void {
    if (redis.status !== 'ready') throw new Error(OUT_OF_REACH);
  }

  async function whileReachable<T>(ask: () => Promise<T>): Promise<T> {
    check();
    const { promise: lost, reject } = Promise.withResolvers<never>();
    waiting.add(reject);
    return Promise.race([ask(), lost]).finally(() => waiting.delete(reject));
  }

  const [presence, driver] = [new SharingPresence(redis), new RedisDriver(redis)];
  return { presence, driver, check, whileReachable };
}
