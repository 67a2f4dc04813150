/** Time in seconds, which never runs backwards. */
export interface Clock {
  now(): number;
  /** Calls `act` once, after this long. Gives the way to cancel that. */
  after(seconds: number, act: () => void): () => void;
}

/**
 * A longer wait than `pastMs` ends on the next multiple of `gridMs`. Waking costs more than a room's
 * beat does, so rooms wake together.
 */
const SHARED_WAKE = { pastMs: 100, gridMs: 25 };

export const realClock: Clock = {
  now: () => performance.now() / 1000,
  after(seconds, act) {
    const { pastMs, gridMs } = SHARED_WAKE;
    const now = performance.now();
    // A deadline can pass between being checked and being waited for, and Node warns of that.
    const ms = Math.max(0, seconds * 1000);
    const wait = ms > pastMs ? Math.ceil((now + ms) / gridMs) * gridMs - now : ms;
    const timer = setTimeout(act, Math.ceil(wait));
    return () => clearTimeout(timer);
  },
};
