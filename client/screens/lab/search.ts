import { signal } from '@preact/signals';
import type { MatchSpec } from '../../../shared/modes/spec.ts';
import { bestOf, nthSeed } from '../../../shared/replay/search.ts';
import type { SearchTask } from './search-worker.ts';

const KEPT = 5;
const MOST_WORKERS = 8;

export interface Find {
  seed: string;
  drama: number;
  file: Uint8Array<ArrayBuffer>;
}

function ask<Answer>(worker: Worker, task: SearchTask): Promise<Answer> {
  worker.postMessage(task);
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data);
    worker.onerror = () => reject(new Error('The simulator did not load, or could not finish.'));
  });
}

/** Looks through seeds on all cores, just as `simulate --best` does. It starts at once. */
export class Search {
  readonly count: number;
  readonly played = signal(0);
  /** Once it is over, best first. */
  readonly finds = signal<Find[] | undefined>(undefined);
  readonly problem = signal<string | undefined>(undefined);
  private stopping = false;

  constructor(specFor: (seed: string) => MatchSpec, seed: string, count: number) {
    this.count = count;
    const workers = Array.from(
      { length: Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 1) },
      () => new Worker(new URL('./search-worker.ts', import.meta.url), { type: 'module' }),
    );
    const taskOf = (index: number) => ({
      seed: nthSeed(seed, index),
      spec: specFor(nthSeed(seed, index)),
    });
    this.run(workers, taskOf)
      .catch((error: Error) => (this.problem.value = error.message))
      .finally(() => workers.forEach((worker) => worker.terminate()));
  }

  /** The best so far are then its finds. */
  stop(): void {
    this.stopping = true;
  }

  private async run(workers: Worker[], taskOf: (index: number) => SearchTask): Promise<void> {
    const scores: number[] = [];
    const scoreOn = async (worker: Worker) => {
      while (scores.length < this.count && !this.stopping) {
        const index = scores.push(0) - 1;
        scores[index] = await ask<number>(worker, taskOf(index));
        this.played.value++;
      }
    };
    await Promise.all(workers.map(scoreOn));
    const finds: Find[] = [];
    for (const index of bestOf(scores, KEPT)) {
      const task = { ...taskOf(index), whole: true };
      const file = await ask<Find['file']>(workers[0] as Worker, task);
      finds.push({ seed: task.seed, drama: scores[index] ?? 0, file });
    }
    this.finds.value = finds;
  }
}
