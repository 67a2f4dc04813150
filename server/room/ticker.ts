import type { Clock } from '../clock.ts';

/** Timers and sums of seconds are not exact, so a moment this close counts as reached. */
export const SLACK_SECONDS = 0.002;

interface Wait extends PromiseWithResolvers<void> {
  done(): boolean;
  deadline: number;
}

/** A room's one timer. It awaits nothing, so the room keeps talking whatever else is slow. */
export class Ticker {
  private readonly clock: Clock;
  private readonly onTick: () => number;
  private readonly waits = new Set<Wait>();
  private cancel: (() => void) | undefined;
  private stopped = false;

  /** `onTick` gives the time at which it next needs calling. */
  constructor(clock: Clock, onTick: () => number) {
    this.clock = clock;
    this.onTick = onTick;
  }

  /** Ticks now, and goes on ticking. */
  tick(): void {
    if (this.stopped) return;
    this.cancel?.();
    let next = this.onTick();
    const now = this.clock.now();
    for (const wait of this.waits) {
      if (now + SLACK_SECONDS >= wait.deadline || wait.done()) {
        this.waits.delete(wait);
        wait.resolve();
      } else next = Math.min(next, wait.deadline);
    }
    this.cancel = this.clock.after(next - now, () => this.tick());
  }

  /** Resolves at the first tick at which `done` holds, or after `seconds`. Rejects if it is aborted. */
  async until(done: () => boolean, signal: AbortSignal, seconds = Infinity): Promise<void> {
    signal.throwIfAborted();
    const wait = { done, deadline: this.clock.now() + seconds, ...Promise.withResolvers<void>() };
    const abort = () => wait.reject(signal.reason);
    signal.addEventListener('abort', abort);
    this.waits.add(wait);
    try {
      this.tick();
      await wait.promise;
    } finally {
      this.waits.delete(wait);
      signal.removeEventListener('abort', abort);
    }
  }

  stop(): void {
    this.stopped = true;
    this.cancel?.();
  }
}
