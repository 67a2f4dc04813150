import { MAIN_ROOM } from '../../../shared/room/protocol.ts';
import type { Store } from '../../store/operations.ts';
import type { RoomDirectory } from '../colyseus/room-directory.ts';

/** A check is a write to disk, and anyone may ask for one. */
const VERDICT_LIFE_MS = 1000;

/** Gives what keeps this process from hosting, in a sentence, or nothing if all is well. */
export type HealthCheck = () => Promise<string | undefined>;

export function healthCheckOf(store: Store, directory: RoomDirectory): HealthCheck {
  let verdict: Promise<string | undefined> | undefined;

  async function findTrouble(): Promise<string | undefined> {
    const [writing, listing] = await Promise.allSettled([
      store.checkWritable(undefined),
      directory.listingOf(MAIN_ROOM),
    ]);
    setTimeout(() => (verdict = undefined), VERDICT_LIFE_MS).unref();
    if (writing.status === 'rejected') return 'The store cannot be written to.';
    if (listing.status === 'rejected') return 'Redis is out of reach.';
    return listing.value ? undefined : 'The main room is not open.';
  }
  return () => (verdict ??= findTrouble());
}
