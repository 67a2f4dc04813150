import type { Logger } from 'pino';
import { seedOf } from '../../shared/betting/commitment.ts';
import { ENGINE_VERSION, playMatch } from '../../shared/sim/match.ts';
import type { MatchSpec } from '../../shared/sim/spec.ts';
import type { Store } from '../store/operations.ts';
import { recordOf } from './record.ts';

type Unfinished = Awaited<ReturnType<Store['unfinishedMatches']>>[number];

/**
 * Leaves no coin of a room in escrow, after a crash or before a shutdown. A match that had locked
 * is played out from its seed and paid; any other is refunded.
 */
export async function settleUnfinished(store: Store, room: string, log: Logger): Promise<void> {
  for (const match of await store.unfinishedMatches(room)) {
    const record = playOut(match, log);
    await (record ? store.finishMatch(record) : store.cancelMatch(match.id));
  }
}

function playOut({ id, engine, spec, secret, commitment, root }: Unfinished, log: Logger) {
  // Another engine would play a different fight from the one that people were watching.
  if (root === null || engine !== ENGINE_VERSION) return undefined;
  try {
    const match = playMatch(JSON.parse(spec) as MatchSpec, seedOf(secret, root));
    return recordOf(id, match, { commitment, secret, root });
  } catch (error) {
    log.error(error, `Match ${id} could not be played out, and is refunded`);
    return undefined;
  }
}
