import { extname } from 'node:path';
import { Piscina } from 'piscina';
import type { Lease } from './leases.ts';
import { type Call, type Store, storeThrough } from './operations.ts';
import { claim, failureTo, nameOf, type Place } from './place.ts';

/** Past this many unanswered calls, more are refused rather than left to fill the memory. */
const MAX_CALLS_IN_FLIGHT = 20_000;

export interface OpenStore extends Store, AsyncDisposable {
  /** The same store, which refuses everything once the room has passed to another process. */
  fencedBy(lease: Lease): Store;
}

interface StoreOptions {
  clustered?: boolean;
  /** Hears of each call, and of its answer. */
  watch?: (call: Call, answer: Promise<unknown>) => void;
}

/** The store, brought up to date and running on a thread of its own. */
export async function openStore(place: Place, options: StoreOptions = {}): Promise<OpenStore> {
  const { dataDir, databaseUrl } = place;
  await using parts = new AsyncDisposableStack();
  const claimed = parts.use(await claim(place, options.clustered));
  const thread = new Piscina({
    filename: new URL(`./worker${extname(import.meta.filename)}`, import.meta.url).href,
    workerData: { dataDir, databaseUrl } satisfies Place,
    minThreads: 1,
    maxThreads: 1,
    concurrentTasksPerWorker: MAX_CALLS_IN_FLIGHT,
    maxQueue: 1,
    atomics: 'disabled',
  });
  parts.defer(() => thread.destroy());
  await thread.run('open').catch(failureTo(`open ${nameOf(place)}`));
  parts.defer(() => thread.run('close').catch(() => {}));

  // Piscina throws if a thread answers while it is being destroyed, so the last answers come first.
  const unanswered = new Set<Promise<unknown>>();
  let closed: Error | undefined;
  parts.defer(async () => {
    closed = new Error('The store has closed');
    await Promise.allSettled(unanswered);
  });

  function send(call: Call): Promise<unknown> {
    const refusal = closed ?? claimed.whyLost?.();
    const answer = refusal ? Promise.reject(refusal) : thread.run(call);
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
