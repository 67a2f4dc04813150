import type { Logger } from 'pino';
import { seedOf } from '../../shared/betting/commitment.ts';
import { formatOf, type Series } from '../../shared/modes/formats.ts';
import { ENGINE_VERSION, playMatch } from '../../shared/modes/match.ts';
import type { MatchSpec } from '../../shared/modes/spec.ts';
import type { Store } from '../store/operations.ts';
import type { RunningSeries } from '../store/series.ts';
import { recordOf } from './record.ts';

type Unfinished = Awaited<ReturnType<Store['unfinishedMatches']>>[number];

/**
 * Settles every match of a room, after a crash or before a shutdown. One that had locked is played
 * out from its seed and paid; any other is refunded. Gives the series that have further to go,
 * whose markets are all that is left in escrow.
 */
export async function settleUnfinished(
  store: Store,
  room: string,
  log: Logger,
): Promise<RunningSeries[]> {
  const running = await store.runningSeries(room);
  for (const match of await store.unfinishedMatches(room)) {
    const record = playOut(match, running.find((each) => each.match === match.id)?.series, log);
    await (record ? store.finishMatch(record) : store.cancelMatch(match.id));
  }
  for (const { series } of running) {
    if (formatOf(series).single) await store.abandonSeries(series.id);
  }
  return store.runningSeries(room);
}

function playOut(unfinished: Unfinished, series: Series | undefined, log: Logger) {
  const { id, engine, steered, spec, secret, commitment, root } = unfinished;
  // Another engine, or one without the players, would play a fight that nobody was watching.
  if (root === null || engine !== ENGINE_VERSION || steered) return undefined;
  try {
    const match = playMatch(JSON.parse(spec) as MatchSpec, seedOf(secret, root));
    return recordOf(id, match, { commitment, secret, root }, series);
  } catch (error) {
    log.error(error, `Match ${id} could not be played out, and is refunded`);
    return undefined;
  }
}
