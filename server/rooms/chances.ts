import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { Piscina } from 'piscina';
import { sum } from '../../shared/betting/pool.ts';
import type { MatchSpec } from '../../shared/sim/spec.ts';
import { packagePath } from '../package-path.ts';
import type { Store } from '../store/operations.ts';
import type { Tally } from '../store/tallies.ts';
import type { Trial } from './chances-worker.ts';
import { matchupOf } from './tally.ts';

/** Full tallies of the built-in duels. One whose content has since changed is simply never asked for. */
export const ALMANAC_FILE = packagePath('assets/almanac.json');

/** Puts a chance within about 7 points of the truth, 19 times in 20. */
export const ENOUGH_FIGHTS = 200;
/** An announcement waits about this long. The tally grows each time that its matchup comes up. */
const TRIAL_MS = 2000;
/** Wins given to every side, so that no chance is 0 and a short tally claims no more than it knows. */
const PRIOR_WINS = 1;
const IDLE_MS = 10_000;

type Almanac = Record<string, Tally>;
const readAlmanac = () => JSON.parse(readFileSync(ALMANAC_FILE, 'utf8')) as Almanac;

function chancesIn(counts: readonly number[]): number[] {
  const smoothed = counts.map((count) => count + PRIOR_WINS);
  return smoothed.map((count) => count / sum(smoothed));
}

/** Estimates who will win by playing a match on unrelated seeds, on a thread of its own. */
export class Forecaster implements AsyncDisposable {
  private readonly store: Pick<Store, 'tallyOf' | 'saveTally'>;
  private readonly almanac: Almanac;
  private readonly thread = new Piscina<Trial, Tally>({
    filename: new URL(`./chances-worker${extname(import.meta.filename)}`, import.meta.url).href,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
  });

  private closed = false;

  constructor(store: Pick<Store, 'tallyOf' | 'saveTally'>, almanac = readAlmanac()) {
    this.store = store;
    this.almanac = almanac;
  }

  async chancesOf(spec: MatchSpec): Promise<number[]> {
    const matchup = matchupOf(spec);
    let tally = await this.tallyOf(matchup);
    if (!tally || tally.fights < ENOUGH_FIGHTS) {
      if (this.closed) throw new Error('The server is stopping');
      tally = await this.thread.run({ spec, tally, fights: ENOUGH_FIGHTS, milliseconds: TRIAL_MS });
      await this.store.saveTally({ matchup, ...tally }).catch(() => undefined);
    }
    return chancesIn(tally.wins);
  }

  /** From the fights that `chancesOf` has played, if the store has kept them. */
  async sideChancesOf(spec: MatchSpec) {
    const tally = await this.tallyOf(matchupOf(spec));
    if (!tally?.lengths.length) return undefined;
    return { firstBlood: chancesIn(tally.firstBloods), length: chancesIn(tally.lengths) };
  }

  [Symbol.asyncDispose](): Promise<void> {
    this.closed = true;
    // A trial that ends in this very moment is reported as an error, which would end the process.
    return this.thread.on('error', () => {}).destroy();
  }

  private async tallyOf(matchup: string): Promise<Tally | undefined> {
    // The store is only a cache here, and the show goes on without it.
    return this.almanac[matchup] ?? this.store.tallyOf(matchup).catch(() => undefined);
  }
}
