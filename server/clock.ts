/** Time in seconds, which never runs backwards. */
export interface Clock {
  now(): number;
  /** Calls `act` once, after this long. Gives the way to cancel that. */
  after(seconds: number, act: () => void): () => void;
}

export const realClock: Clock = {
  now: () => performance.now() / 1000,
  after(seconds, act) {
    // A deadline can pass between being checked and being waited for, and Node warns of that.
    const timer = setTimeout(act, Math.max(0, Math.ceil(seconds * 1000)));
    return () => clearTimeout(timer);
  },
};
