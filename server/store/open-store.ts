import { extname } from 'node:path';
import { Piscina } from 'piscina';
import { InputError } from '../../shared/input-error.ts';
import { claimDataFolder } from './data-folder.ts';
import { type Store, storeThrough } from './operations.ts';
import { databaseFile } from './sqlite.ts';

/** Past this many unanswered calls, more are refused rather than left to fill the memory. */
const MAX_CALLS_IN_FLIGHT = 20_000;

/** The store in a data folder, brought up to date and running on a thread of its own. */
export async function openStore(dataDir: string): Promise<Store & AsyncDisposable> {
  const claim = claimDataFolder(dataDir);
  const file = databaseFile(dataDir);
  const thread = new Piscina({
    filename: new URL(`./worker${extname(import.meta.filename)}`, import.meta.url).href,
    workerData: file,
    minThreads: 1,
    maxThreads: 1,
    concurrentTasksPerWorker: MAX_CALLS_IN_FLIGHT,
    maxQueue: 1,
    atomics: 'disabled',
  });
  const release = () => thread.destroy().finally(() => claim.release());

  await thread.run('open').catch(async (error: Error) => {
    await release();
    throw new InputError(`Cannot open ${file}: ${error.message}.`, { cause: error });
  });
  return {
    ...storeThrough((call) => thread.run(call)),
    [Symbol.asyncDispose]: () => thread.run('close').then(release, release),
  };
}
