import { Piscina } from 'piscina';
import { workerUrl } from './package-path.ts';

const IDLE_MS = 10_000;
/** For a thread that plays the sim, which takes seconds to compile afresh. It outlasts a few rounds. */
export const WARM_MS = 300_000;
/** Past this a task fails, where it would otherwise end the process. */
const HEAP_MB = 512;
/** For new objects. On a large machine V8 would let every busy thread take 192. */
export const YOUNG_HEAP_MB = 48;

/** The task was not at fault: the server is stopping. */
export class ThreadClosed extends Error {}

/** One worker thread, which is there only while it has tasks. It takes them strictly in turn. */
export class Thread<Task, Result> implements AsyncDisposable {
  private readonly pool: Piscina<Task, Result>;
  /** Piscina's own queue passes some tasks over, and stalls if its only thread dies. */
  private queue: Promise<unknown> = Promise.resolve();
  private failRunning: ((error: Error) => void) | undefined;
  private closed = false;

  /** `worker` is the path of a file from this folder, without its extension. */
  constructor(worker: string, { lowPriority = false, idleMs = IDLE_MS, heapMb = HEAP_MB } = {}) {
    this.pool = new Piscina({
      filename: workerUrl(worker),
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: idleMs,
      resourceLimits: { maxOldGenerationSizeMb: heapMb, maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
      // On macOS this would lower the whole process, and Windows refuses the number.
      niceIncrement: lowPriority && process.platform === 'linux' ? 19 : 0,
    });
    // A thread that cannot start is reported apart from its task, which would wait for ever.
    this.pool.on('error', (error: Error) => this.failRunning?.(error));
  }

  /** If the task kills its thread it fails, and the next gets a new one. */
  run(task: Task, signal?: AbortSignal): Promise<Result> {
    const result = this.queue.then(
      () =>
        new Promise<Result>((resolve, reject) => {
          if (this.closed) throw new ThreadClosed('The server is stopping');
          this.failRunning = reject;
          this.pool.run(task, { signal }).then(resolve, reject);
        }),
    );
    this.queue = result.catch(() => {});
    return result;
  }

  [Symbol.asyncDispose](): Promise<void> {
    this.closed = true;
    this.failRunning?.(new ThreadClosed('The server is stopping'));
    return this.pool.destroy();
  }
}
