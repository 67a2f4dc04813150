import type { StoredRun } from '../store/runs/runs.ts';
import { DAY_MS } from '../time.ts';

/** In UTC, so that everyone has the same one. */
export const dayAt = (time: number): string => new Date(time).toISOString().slice(0, 10);
export const dayOf = (daysAgo = 0): string => dayAt(Date.now() - daysAgo * DAY_MS);

/** Today's daily runs share a deal, so each is for its player's eyes alone. */
export const isPrivate = ({ day }: Pick<StoredRun, 'day'>): boolean =>
  day !== null && day >= dayOf();

/** Whether its secret, and the seeds in its replays, may be told. */
export const isRevealed = (run: StoredRun): boolean =>
  run.day === null ? run.endedAt !== null : !isPrivate(run);
