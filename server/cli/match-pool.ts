import { availableParallelism } from 'node:os';
import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { Piscina } from 'piscina';
import type { MatchSpec } from '../../shared/modes/spec.ts';
import { bestOf, nthSeed } from '../../shared/replay/search.ts';
import type { PictureFiles } from '../content/picture-files.ts';
import { workerUrl } from '../package-path.ts';
import { play, type Played, score } from './match-worker.ts';
import { showProgress } from './output.ts';

/** Few enough to keep the progress moving, and every thread busy to the end. */
const FIGHTERS_PER_TASK = 10;
/** A thread takes as long to start as this many duels do to play. */
const FEW_MATCHES = 20;

/** So that a thread has work to go on with while this one is playing. */
const TASKS_A_THREAD = 3;

const JOBS = { play, score };
type Jobs = typeof JOBS;

/** The matches that a command plays: the same request, on seeds that count up from one. */
export interface Seeds {
  seed: string;
  count: number;
  specFor(seed: string): MatchSpec;
}

function* steps(count: number, step = 1) {
  for (let index = 0; index < count; index += step) yield index;
}

/** Plays a command's matches on all cores. The results depend on the seeds alone. */
export class MatchPool implements AsyncDisposable {
  private readonly pictures: PictureFiles;
  private threads: Piscina | undefined;
  private tasksAway = 0;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(pictures: PictureFiles) {
    this.pictures = pictures;
  }

  /** In the order of their seeds, with only a few ahead of the one that is wanted. */
  playAll(seeds: Seeds): AsyncIterable<Played> {
    this.prepareFor(seeds.count);
    return this.inOrder(steps(seeds.count), (index) => this.play(seeds, index));
  }

  /** Those with the most drama, best first. */
  async playBest(seeds: Seeds, keep: number): Promise<Played[]> {
    const { seed, count } = seeds;
    if (count === 1) return [await this.play(seeds, 0)];
    this.prepareFor(count);
    const step = Math.ceil(
      FIGHTERS_PER_TASK / (seeds.specFor(seed).fighters.length || FIGHTERS_PER_TASK),
    );
    const scoreFrom = (first: number) => {
      const names = [...steps(Math.min(step, count - first))].map((i) => nthSeed(seed, first + i));
      return this.run(
        'score',
        names.map((each) => ({ seed: each, spec: seeds.specFor(each) })),
      );
    };
    const scores: number[] = [];
    for await (const some of this.inOrder(steps(count, step), scoreFrom))
      showProgress(`${scores.push(...some)} of ${count} played`);
    showProgress('');
    return this.inOrder(bestOf(scores, keep), (index) =>
      this.play(seeds, index),
    ).toArray() as Promise<Played[]>;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.threads?.destroy();
  }

  private prepareFor(count: number): void {
    const threads = availableParallelism() - 1;
    if (count <= FEW_MATCHES || threads === 0) return;
    this.threads ??= new Piscina({
      filename: workerUrl('cli/match-worker'),
      minThreads: threads,
      maxThreads: threads,
      concurrentTasksPerWorker: TASKS_A_THREAD,
    });
  }

  private play(seeds: Seeds, index: number): Promise<Played> {
    const seed = nthSeed(seeds.seed, index);
    const spec = seeds.specFor(seed);
    return this.run('play', { spec, seed, pictures: this.pictures.shownBy(spec) });
  }

  private inOrder<T>(
    indexes: Iterable<number>,
    work: (index: number) => Promise<T>,
  ): AsyncIterable<T> & Pick<Readable, 'toArray'> {
    const concurrency = this.threads ? 2 * TASKS_A_THREAD * availableParallelism() : 1;
    return Readable.from(indexes).map(work, { concurrency });
  }

  /** Once the other threads have enough to do, this one plays too. Between its tasks it hears from them. */
  private async run<Name extends keyof Jobs>(name: Name, task: Parameters<Jobs[Name]>[0]) {
    type Done = ReturnType<Jobs[Name]>;
    await (this.turn = this.turn.then(() => setImmediate()));
    const { threads } = this;
    if (!threads || this.tasksAway >= threads.maxThreads * TASKS_A_THREAD)
      return JOBS[name](task as never) as Done;
    this.tasksAway++;
    return (await threads.run(task, { name }).finally(() => this.tasksAway--)) as Done;
  }
}
