import type { Logger } from 'pino';
import type { Store } from '../store/operations.ts';
import { DAY_MS, HOUR_MS } from '../time.ts';

/** Few enough that no bet waits long behind them. */
const REPLAYS_AT_ONCE = 100;

interface RetentionParts {
  store: Store;
  log: Logger;
  /** Hears of each room that has lost replays. */
  onDeleted: (room: string) => Promise<void>;
}

/** Deletes replays older than `days`, now and every hour. */
export function keepReplaysFor(
  days: number,
  { store, log, onDeleted }: RetentionParts,
): Disposable {
  let stopped = false;

  async function sweep(): Promise<void> {
    const batch = { before: Date.now() - days * DAY_MS, limit: REPLAYS_AT_ONCE };
    const rooms = new Set<string>();
    let replays = 0;
    for (let last = batch.limit; last === batch.limit && !stopped; replays += last) {
      const expired = await store.expireReplays(batch);
      for (const room of expired) rooms.add(room);
      last = expired.length;
    }
    if (replays > 0) log.info({ replays }, 'Deleted old replays');
    if (!stopped) await Promise.all([...rooms].map(onDeleted));
  }
  const start = () =>
    void sweep().catch((error: unknown) => log.error(error, 'Old replays could not be deleted'));

  start();
  const timer = setInterval(start, HOUR_MS);
  return {
    [Symbol.dispose]() {
      stopped = true;
      clearInterval(timer);
    },
  };
}
