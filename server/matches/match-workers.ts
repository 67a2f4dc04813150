import { availableParallelism } from 'node:os';
import type { Input } from '../../shared/modes/match.ts';
import { toTicks } from '../../shared/track/ticks.ts';
import { Thread, WARM_MS } from '../thread.ts';
import type { MatchPlan, PlayedMatch, Progress, Task } from './worker.ts';

/** One core is left for the sockets. */
const WATCHED_THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));

export type MatchThread = Pick<Thread<Task, Progress | undefined>, 'run'> &
  Partial<AsyncDisposable>;

export const matchThread = (heapMb?: number): MatchThread =>
  new Thread('matches/worker', { idleMs: WARM_MS, heapMb });

const NO_MATCH = -1;
let matchesStarted = 0;

/** A match that a worker is playing. It fails if the match throws, or kills its thread. */
export class RunningMatch implements Disposable {
  /** Where its last batch ended. */
  tick = 0;
  private readonly key = matchesStarted++;
  private readonly thread: MatchThread;
  private readonly plan: MatchPlan;
  private readonly inputs: Input[] = [];
  private over = false;

  constructor(thread: MatchThread, plan: MatchPlan) {
    this.thread = thread;
    this.plan = plan;
  }

  /** Plays on for a turn: a steered match to the tick `until`, in one batch. The last call must have been answered. */
  async advance(until?: number, inputs: Input[] = []): Promise<Progress> {
    const { thread, plan } = this;
    const turn = { key: this.key, from: this.tick, until };
    this.inputs.push(...inputs);
    let progress = this.tick > 0 ? await thread.run({ ...turn, inputs }) : undefined;
    if (this.over) throw new Error('The match has been given up');
    // A thread that another match has killed has lost this one, which is played again up to here.
    progress ??= (await thread.run({ ...turn, plan, inputs: this.inputs })) as Progress;
    for (const { seconds } of progress.batches) this.tick = toTicks(seconds);
    this.over ||= progress.played !== undefined;
    return progress;
  }

  [Symbol.dispose](): void {
    if (!this.over) this.thread.run({ forget: this.key }).catch(() => {});
    this.over = true;
  }
}

/** The threads on which a server plays all its matches. Each starts when it is first needed. */
export class MatchWorkers implements AsyncDisposable {
  private readonly watched: MatchThread[];
  /** Players feel any delay, so no other kind of match is ever ahead of theirs. */
  private readonly steered: MatchThread;

  constructor(newThread = matchThread) {
    this.watched = Array.from({ length: WATCHED_THREADS }, () => newThread());
    this.steered = newThread();
  }

  /** Starts the thread that such a match would go to, so that its lock need not wait for that. */
  expect({ steered = false } = {}): void {
    this.threadFor(steered)
      .run({ forget: NO_MATCH })
      .catch(() => {});
  }

  start(plan: MatchPlan, { steered = false } = {}): RunningMatch {
    return new RunningMatch(this.threadFor(steered), plan);
  }

  /** For a match that nobody watches as it is played. */
  async play(plan: MatchPlan, inputs: Input[] = []): Promise<PlayedMatch> {
    using match = this.start(plan);
    let { played } = await match.advance(undefined, inputs);
    while (!played) ({ played } = await match.advance());
    return played;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    for (const thread of [...this.watched, this.steered]) await thread[Symbol.asyncDispose]?.();
  }

  private threadFor(steered: boolean): MatchThread {
    const { watched } = this;
    return steered ? this.steered : (watched[matchesStarted % watched.length] as MatchThread);
  }
}
