import type { Logger } from 'pino';
import type { Clock } from './clock.ts';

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
  private readonly retrySeconds: number;
  private readonly kept = new Map<string, Task>();
  private cancelRetry: (() => void) | undefined;
  private retrying = Promise.resolve();
  /** A retry that fails in the same way is not logged again. */
  private lastFault: string | undefined;
  private closed = false;

  constructor(clock: Clock, log: Logger, retrySeconds = RETRY_SECONDS) {
    this.clock = clock;
    this.log = log;
    this.retrySeconds = retrySeconds;
  }

  /** Tries a task now, and keeps it if that fails. */
  async send(name: string, task: Task): Promise<void> {
    if (!(await this.attempt(name, task, true))) this.keep(name, task);
  }

  /** Whether a task of that name has failed, and waits to be tried again. */
  holds(name: string): boolean {
    return this.kept.has(name);
  }

  /** For a task that is not worth trying at once. */
  keep(name: string, task: Task): void {
    if (this.closed) return;
    this.kept.set(name, task);
    this.cancelRetry ??= this.clock.after(this.retrySeconds, () => {
      this.cancelRetry = undefined;
      this.retrying = this.retrying.then(() => this.retry());
    });
  }

  /** Gives every task a last try. */
  async close(): Promise<void> {
    this.closed = true;
    this.cancelRetry?.();
    await this.retrying;
    await Promise.all([...this.kept].map(([name, task]) => this.attempt(name, task)));
    this.kept.clear();
  }

  /**
   * Stops at the first failure, so that a long outage costs no more a second than a short one. That
   * task goes to the back, where it holds up no other.
   */
  private async retry(): Promise<void> {
    for (const name of Array.from(this.kept.keys())) {
      const task = this.kept.get(name);
      if (this.closed || !task) return;
      this.kept.delete(name);
      if (await this.attempt(name, task)) continue;
      const latest = this.kept.get(name) ?? task;
      this.kept.set(name, latest);
      return this.keep(name, latest);
    }
  }

  private async attempt(name: string, task: Task, first = false): Promise<boolean> {
    try {
      await task();
      return true;
    } catch (error) {
      if (first || String(error) !== this.lastFault) this.log.error(error, `Failed to ${name}`);
      this.lastFault = String(error);
      return false;
    }
  }
}
