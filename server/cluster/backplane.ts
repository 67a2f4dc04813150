import type { MatchMakerDriver, Presence } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { InputError } from '../../shared/input-error.ts';

/** What carries messages and the list of rooms between processes. Nothing in it needs to last. */
export interface Backplane {
  presence: Presence;
  driver: MatchMakerDriver;
  /** Throws while Redis is out of reach. */
  check(): void;
}

/** Colyseus closes it when it shuts down. */
export async function openBackplane(url: string, log: Logger): Promise<Backplane> {
  // Commands wait out an outage: Colyseus does not expect them to fail, and keeps some failures.
  const redis = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null });
  let fault: NodeJS.ErrnoException | undefined;
  redis.on('error', (error: Error) => (fault = error));
  await redis.connect().catch((cause: Error) => {
    redis.disconnect();
    const why = fault?.message || fault?.code || cause.message;
    throw new InputError(`Cannot use Redis at ${new URL(url).host}: ${why}.`, { cause });
  });
  redis.on('reconnecting', () => log.warn({ err: fault }, 'Redis is out of reach'));

  return {
    presence: new RedisPresence(redis),
    driver: new RedisDriver(redis),
    check() {
      if (redis.status !== 'ready') throw new Error('Redis is out of reach');
    },
  };
}
