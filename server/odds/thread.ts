import { extname } from 'node:path';
import { Piscina } from 'piscina';

const IDLE_MS = 10_000;
/** Past this a task fails, where it would otherwise end the process. */
const HEAP_MB = 512;

/** One worker thread, which is there only while it has tasks. */
export class Thread<Task, Result> implements AsyncDisposable {
  private readonly pool: Piscina<Task, Result>;
  /** Piscina reports a thread that cannot start apart from its tasks, which would wait for ever. */
  private failure = new AbortController();

  /** `worker` is the name of a file in this folder, without its extension. */
  constructor(worker: string, { lowPriority = false } = {}) {
    this.pool = new Piscina({
      filename: new URL(`./${worker}${extname(import.meta.filename)}`, import.meta.url).href,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MS,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
      // On macOS this would lower the whole process, and Windows refuses the number.
      niceIncrement: lowPriority && process.platform === 'linux' ? 19 : 0,
    });
    this.pool.on('error', (error: Error) => {
      this.failure.abort(error);
      this.failure = new AbortController();
    });
  }

  run(task: Task, ...signals: AbortSignal[]): Promise<Result> {
    return this.pool.run(task, { signal: AbortSignal.any([this.failure.signal, ...signals]) });
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.pool.destroy();
  }
}
