import { createHash } from 'node:crypto';
import { extname } from 'node:path';
import { Piscina } from 'piscina';
import { sum } from '../../shared/betting/pool.ts';
import { ENGINE_VERSION } from '../../shared/sim/match.ts';
import type { MatchSpec } from '../../shared/sim/spec.ts';
import type { Store } from '../store/operations.ts';
import type { Tally } from '../store/tallies.ts';
import type { Trial } from './chances-worker.ts';

/** Puts a chance within about 7 points of the truth, 19 times in 20. */
const ENOUGH_FIGHTS = 200;
/** An announcement waits about this long. The tally grows each time that its matchup comes up. */
const TRIAL_MS = 2000;
/** Wins given to every side, so that no chance is 0 and a short tally claims no more than it knows. */
const PRIOR_WINS = 1;
const IDLE_MS = 10_000;

function matchupOf(spec: MatchSpec): string {
  // Names and faces decide nothing.
  const fighters = spec.fighters.map(({ side, weapon, items }) => ({ side, weapon, items }));
  return createHash('sha256')
    .update(JSON.stringify([ENGINE_VERSION, { ...spec, fighters }]))
    .digest('hex');
}

function chancesIn(counts: readonly number[]): number[] {
  const smoothed = counts.map((count) => count + PRIOR_WINS);
  return smoothed.map((count) => count / sum(smoothed));
}

/** Estimates who will win by playing a match on unrelated seeds, on a thread of its own. */
export class Forecaster implements AsyncDisposable {
  private readonly store: Pick<Store, 'tallyOf' | 'saveTally'>;
  private readonly thread = new Piscina<Trial, Tally>({
    filename: new URL(`./chances-worker${extname(import.meta.filename)}`, import.meta.url).href,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
  });

  constructor(store: Pick<Store, 'tallyOf' | 'saveTally'>) {
    this.store = store;
  }

  async chancesOf(spec: MatchSpec): Promise<number[]> {
    const matchup = matchupOf(spec);
    // The store is only a cache here, and the show goes on without it.
    let tally = await this.store.tallyOf(matchup).catch(() => undefined);
    if (!tally || tally.fights < ENOUGH_FIGHTS) {
      tally = await this.thread.run({ spec, tally, fights: ENOUGH_FIGHTS, milliseconds: TRIAL_MS });
      await this.store.saveTally({ matchup, ...tally }).catch(() => undefined);
    }
    return chancesIn(tally.wins);
  }

  /** From the fights that `chancesOf` has played, if the store has kept them. */
  async sideChancesOf(spec: MatchSpec) {
    const tally = await this.store.tallyOf(matchupOf(spec)).catch(() => undefined);
    if (!tally?.lengths.length) return undefined;
    return { firstBlood: chancesIn(tally.firstBloods), length: chancesIn(tally.lengths) };
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.thread.destroy();
  }
}
