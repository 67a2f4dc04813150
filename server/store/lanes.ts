import { setImmediate, setTimeout } from 'node:timers/promises';
import { type Answer, type Call, runsInSets, scopeOf } from './calls.ts';
import { HEARTBEATS } from './operations.ts';

/** These bound how long the first of a burst waits for its answer. */
const GROUP = { most: 1024, weightOfSingle: 32 };
/** Past this many waiting calls, more are refused rather than left to fill the memory. */
const MOST_WAITING = 50_000;
/** A transaction for this many calls is worth starting without gathering more. */
const WORTHWHILE_SET = 64;

type Answerer = (calls: Call[]) => Promise<Answer[]>;

/** Sends calls in order, one transaction at a time. Those that wait meanwhile share the next one. */
class Lane {
  unanswered = 0;
  private readonly answer: Answerer;
  private readonly gatherMs: number;
  private readonly waiting: ({ call: Call } & PromiseWithResolvers<unknown>)[] = [];
  private busy = false;
  private lastStart = -Infinity;
  /** Calls are coming from several people, and not from one who waits for each answer. */
  private crowded = false;

  /** In a crowd, small sets start `gatherMs` apart, so that a steady trickle shares its flushes to disk. */
  constructor(answer: Answerer, gatherMs = 0) {
    this.answer = answer;
    this.gatherMs = gatherMs;
  }

  send(call: Call): Promise<unknown> {
    if (this.waiting.length >= MOST_WAITING)
      return Promise.reject(new Error('The store is too busy'));
    const job = { call, ...Promise.withResolvers() };
    this.waiting.push(job);
    this.unanswered++;
    if (!this.busy) void this.drain();
    return job.promise;
  }

  private async drain(): Promise<void> {
    for (this.busy = true; this.waiting.length > 0;) {
      await this.gather();
      const jobs = this.waiting.splice(0, this.sizeOfGroup());
      const answers = await this.answer(jobs.map(({ call }) => call)).catch((error: unknown) =>
        jobs.map(() => ({ error })),
      );
      this.unanswered -= jobs.length;
      this.crowded = jobs.length + this.waiting.length > 1;
      answers.forEach((answer, i) =>
        'error' in answer ? jobs[i]?.reject(answer.error) : jobs[i]?.resolve(answer.value),
      );
    }
    this.busy = false;
  }

  /** A part of a payout takes long, so nothing that came before it waits for its commit. */
  private sizeOfGroup(): number {
    let weight = 0;
    const size = this.waiting.findIndex(({ call }, i) => {
      const full = weight >= GROUP.most || (i > 0 && call.name === 'payBets');
      weight += runsInSets(call) ? 1 : GROUP.weightOfSingle;
      return full;
    });
    return size < 0 ? Infinity : size;
  }

  private async gather(): Promise<void> {
    await setImmediate();
    const { waiting } = this;
    const early = this.lastStart + this.gatherMs - performance.now();
    const small = waiting.length < WORTHWHILE_SET && waiting.every(({ call }) => runsInSets(call));
    if (this.crowded && small && early > 0) await setTimeout(early);
    this.lastStart = performance.now();
  }
}

/**
 * Gives what sends each call down a lane. While a scope has calls unanswered it keeps to one of the
 * `writers`, and so to its order; otherwise it takes the least busy. The reads that let people in do
 * not queue behind all those of slower pages.
 */
export function openLanes(read: Answerer, write: Answerer, { writers = 1, gatherMs = 0 } = {}) {
  const [joins, pages] = [new Lane(read), new Lane(read)];
  const writes = Array.from({ length: writers }, () => new Lane(write, gatherMs));
  const heartbeats = writers > 1 ? new Lane(write) : undefined;
  const busyScopes = new Map<string, { lane: Lane; calls: number }>();

  return (call: Call): Promise<unknown> => {
    const scope = scopeOf(call);
    if (scope === undefined) return (runsInSets(call) ? joins : pages).send(call);
    if (scope === HEARTBEATS && heartbeats) return heartbeats.send(call);
    const busy = busyScopes.get(scope) ?? {
      lane: writes.reduce((best, lane) => (lane.unanswered < best.unanswered ? lane : best)),
      calls: 0,
    };
    busyScopes.set(scope, busy);
    busy.calls++;
    return busy.lane.send(call).finally(() => --busy.calls > 0 || busyScopes.delete(scope));
  };
}
