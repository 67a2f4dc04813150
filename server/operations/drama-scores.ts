import type { Logger } from 'pino';
import type { Store } from '../store/operations.ts';
import { Thread } from '../thread.ts';
import type scoreReplays from './drama-worker.ts';

/** Few enough that no other write waits long behind them. */
const REPLAYS_AT_ONCE = 50;

/** Scores the stored matches that have no drama yet, in the background. A restart goes on with the rest. */
export function scoreStoredMatches(store: Store, log: Logger): AsyncDisposable {
  const thread = new Thread<Parameters<typeof scoreReplays>[0], ReturnType<typeof scoreReplays>>(
    'operations/drama-worker',
    { lowPriority: true },
  );
  let stopped = false;

  async function scoreAll(): Promise<void> {
    for (let after: string | undefined = ''; after !== undefined;) {
      const replays = await store.unscoredReplays({ after, limit: REPLAYS_AT_ONCE });
      if (replays.length > 0) await store.saveDrama(await thread.run(replays));
      after = replays.at(-1)?.id;
    }
  }
  const done = scoreAll().catch((error: unknown) => {
    if (!stopped) log.error(error, 'Stored matches could not be scored for drama');
  });

  return {
    async [Symbol.asyncDispose]() {
      stopped = true;
      await thread[Symbol.asyncDispose]();
      await done;
    },
  };
}
