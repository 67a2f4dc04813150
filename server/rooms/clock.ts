import { setTimeout } from 'node:timers/promises';

/** Time in seconds, which never runs backwards. */
export interface Clock {
  now(): number;
  /** Rejects as soon as the signal is aborted. */
  sleep(seconds: number, signal: AbortSignal): Promise<void>;
}

export const realClock: Clock = {
  now: () => performance.now() / 1000,
  // A deadline can pass between being checked and being slept for, and Node warns of that.
  sleep: (seconds, signal) => setTimeout(Math.max(0, seconds * 1000), undefined, { signal }),
};
