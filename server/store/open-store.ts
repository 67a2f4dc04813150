import { Piscina } from 'piscina';
import { workerUrl } from '../package-path.ts';
import { YOUNG_HEAP_MB } from '../thread.ts';
import { type Answer, type Call, storeThrough } from './calls.ts';
import { claim, failureTo, nameOf, type Place } from './connections/place.ts';
import { openLanes } from './lanes.ts';
import type { Store } from './operations.ts';
import type { Lease } from './rooms/leases.ts';
import type { StoreTask, StoreThread } from './worker.ts';

/** With the lanes for reads and heartbeats, that is fewer connections than a pool's ten. */
const POSTGRES_WRITERS = 6;
const MOST_LANES = POSTGRES_WRITERS + 3;
/** Too short to notice, and long enough that a busy room's bets are stored several at a time. */
const GATHER_MS = 100;

export interface OpenStore extends Store, AsyncDisposable {
  /** The same store, which refuses every write once the room has passed to another process. */
  fencedBy(lease: Lease): Store;
}

interface StoreOptions {
  clustered?: boolean;
  /** Hears of each call, and of its answer. */
  watch?: (call: Call, answer: Promise<unknown>) => void;
}

async function openThread(parts: AsyncDisposableStack, workerData: StoreThread) {
  const thread = new Piscina<StoreTask, Answer[]>({
    filename: workerUrl('store/worker'),
    workerData,
    minThreads: 1,
    maxThreads: 1,
    concurrentTasksPerWorker: MOST_LANES,
    atomics: 'disabled',
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
  });
  parts.defer(() => thread.destroy());
  await thread.run('open').catch(failureTo(`open ${nameOf(workerData)}`));
  parts.defer(() =>
    thread.run('close').then(
      () => {},
      () => {},
    ),
  );
  return (calls: Call[]) => thread.run(calls);
}

/** The store, brought up to date and running off this thread. */
export async function openStore(place: Place, options: StoreOptions = {}): Promise<OpenStore> {
  const { dataDir, databaseUrl } = place;
  await using parts = new AsyncDisposableStack();
  const claimed = parts.use(await claim(place, options.clustered));
  const write = await openThread(parts, { dataDir, databaseUrl, readOnly: false });
  // SQLite blocks its thread while it writes, and has one writer at a time.
  const read = databaseUrl ? write : await openThread(parts, { dataDir, readOnly: true });
  const writers = databaseUrl ? POSTGRES_WRITERS : 1;
  const sendDownLane = openLanes(read, write, { writers, gatherMs: GATHER_MS });

  // Piscina throws if a thread answers while it is being destroyed, so the last answers come first.
  const unanswered = new Set<Promise<unknown>>();
  let closed: Error | undefined;
  parts.defer(async () => {
    closed = new Error('The store has closed');
    await Promise.allSettled(unanswered);
  });

  function send(call: Call): Promise<unknown> {
    const refusal = closed ?? claimed.whyLost?.();
    const answer = refusal ? Promise.reject(refusal) : sendDownLane(call);
    const forget = () => unanswered.delete(answer);
    unanswered.add(answer);
    answer.then(forget, forget);
    options.watch?.(call, answer);
    return answer;
  }
  const open = parts.move();
  return {
    ...storeThrough(send),
    fencedBy: (lease) => storeThrough((call) => send({ ...call, lease })),
    [Symbol.asyncDispose]: () => open.disposeAsync(),
  };
}
