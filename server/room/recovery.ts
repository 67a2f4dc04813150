import type { Logger } from 'pino';
import { seedOf } from '../../shared/betting/commitment.ts';
import { ENGINE_VERSION } from '../../shared/engine/version.ts';
import { formatOf, type Series } from '../../shared/modes/formats.ts';
import type { MatchSpec } from '../../shared/modes/spec.ts';
import type { MatchWorkers } from '../matches/match-workers.ts';
import type { RunningSeries } from '../store/matches/series.ts';
import type { Store } from '../store/operations.ts';
import { recordOf } from './record.ts';

export interface RecoveryParts {
  store: Store;
  matches: MatchWorkers;
  log: Logger;
}

type Unfinished = Awaited<ReturnType<Store['unfinishedMatches']>>[number];

/**
 * Settles every match of a room, after a crash or before a shutdown. One that had locked is played
 * out from its seed and paid; any other is refunded. Gives the series that have further to go,
 * whose markets are all that is left unpaid.
 */
export async function settleUnfinished(
  room: string,
  parts: RecoveryParts,
): Promise<RunningSeries[]> {
  const { store } = parts;
  const running = await store.runningSeries(room);
  for (const match of await store.unfinishedMatches(room)) {
    const key = { room, id: match.id };
    const record = await playOut(
      match,
      running.find((each) => each.match === match.id)?.series,
      parts,
    );
    await (record ? store.finishMatch({ ...key, ...record }) : store.cancelMatch(key));
  }
  for (const { series } of running) {
    if (formatOf(series).single) await store.abandonSeries({ room, id: series.id });
  }
  while ((await store.payBets({ room })).length > 0);
  return store.runningSeries(room);
}

async function playOut(
  unfinished: Unfinished,
  series: Series | undefined,
  { matches, log }: RecoveryParts,
) {
  const { id, engine, steered, secret, commitment, root } = unfinished;
  // Another engine, or one without the players, would play a fight that nobody was watching.
  if (root === null || engine !== ENGINE_VERSION || steered) return undefined;
  try {
    const spec = JSON.parse(unfinished.spec) as MatchSpec;
    const played = await matches.play({
      id,
      spec,
      seed: seedOf(secret, root),
      proof: { commitment, secret, root },
    });
    return recordOf(spec, played, series);
  } catch (error) {
    log.error(error, `Match ${id} could not be played out, and is refunded`);
    return undefined;
  }
}
