import { setTimeout } from 'node:timers/promises';

const RETRY_MS = 1000;

/** Tries something that needs the store once a second, until it works or is no longer wanted. */
export async function onceStoreIsBack(
  task: () => Promise<unknown>,
  wanted: () => boolean,
): Promise<void> {
  for (;;) {
    await setTimeout(RETRY_MS, undefined, { ref: false });
    try {
      if (wanted()) await task();
      return;
    } catch {
      // The failure that made it wait has been logged.
    }
  }
}
