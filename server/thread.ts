import { extname } from 'node:path';
import { Piscina } from 'piscina';

const IDLE_MS = 10_000;
/** Past this a task fails, where it would otherwise end the process. */
const HEAP_MB = 512;

/** One worker thread, which is there only while it has tasks. */
export class Thread<Task, Result> implements AsyncDisposable {
  private readonly pool: Piscina<Task, Result>;
  /** Piscina reports a thread that cannot start apart from its tasks, which would wait for ever. */
  private readonly unanswered = new Set<(error: Error) => void>();

  /** `worker` is the path of a file from this folder, without its extension. */
  constructor(worker: string, { lowPriority = false, idleMs = IDLE_MS, heapMb = HEAP_MB } = {}) {
    this.pool = new Piscina({
      filename: new URL(`./${worker}${extname(import.meta.filename)}`, import.meta.url).href,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: idleMs,
      resourceLimits: { maxOldGenerationSizeMb: heapMb },
      // On macOS this would lower the whole process, and Windows refuses the number.
      niceIncrement: lowPriority && process.platform === 'linux' ? 19 : 0,
    });
    this.pool.on('error', (error: Error) => {
      for (const reject of this.unanswered) reject(error);
    });
  }

  /** If the task kills its thread it fails, and those that were waiting get a new one. */
  run(task: Task, signal?: AbortSignal): Promise<Result> {
    const { promise, resolve, reject } = Promise.withResolvers<Result>();
    this.unanswered.add(reject);
    this.pool.run(task, { signal }).then(resolve, reject);
    return promise.finally(() => this.unanswered.delete(reject));
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.pool.destroy();
  }
}
