import type { Logger } from 'pino';
import type { Clock } from '../clock.ts';

const RETRY_SECONDS = 0.5;

/** It must be harmless to run twice, since a call that fails may have taken effect all the same. */
type Task = () => Promise<unknown>;

/**
 * The one policy for an outage: whatever the store has failed to do is kept here, and tried again
 * until it works. A task's name says what it does, for the log, and a later one of that name replaces it.
 */
export class Outbox {
  private readonly clock: Clock;
  private readonly log: Logger;
  private readonly kept = new Map<string, Task>();
  private cancelRetry: (() => void) | undefined;
  private flushing = Promise.resolve();
  private closed = false;

  constructor(clock: Clock, log: Logger) {
    this.clock = clock;
    this.log = log;
  }

  /** Tries a task now, and keeps it if that fails. */
  async send(name: string, task: Task): Promise<void> {
    await task().catch((error: unknown) => {
      this.log.error(error, `The store failed to ${name}`);
      this.keep(name, task);
    });
  }

  /** For a task that is not worth trying at once. */
  keep(name: string, task: Task): void {
    if (this.closed) return;
    this.kept.set(name, task);
    this.cancelRetry ??= this.clock.after(RETRY_SECONDS, () => {
      this.cancelRetry = undefined;
      void this.flush();
    });
  }

  /**
   * Stops at the first failure, so that a long outage costs no more a second than a short one. That
   * task goes to the back, where it holds up no other.
   */
  flush(): Promise<void> {
    return (this.flushing = this.flushing.then(async () => {
      for (const [name, task] of this.kept) {
        this.kept.delete(name);
        try {
          await task();
        } catch {
          return this.keep(name, this.kept.get(name) ?? task);
        }
      }
    }));
  }

  /** Makes a last try. */
  async close(): Promise<void> {
    this.closed = true;
    this.cancelRetry?.();
    await this.flush();
  }
}
