import type { Logger } from 'pino';
import { type Balance, balanceOf, MEASURED_BY } from '../../shared/api/pack-weapons.ts';
import { contentUsedBy, withPack } from '../../shared/engine/rules/catalog.ts';
import type { Content, Weapon } from '../../shared/engine/rules/content.ts';
import { Random } from '../../shared/math/random.ts';
import { fingerprintOf, kitKeyOf } from '../betting/odds/contest.ts';
import { packWeaponsIn } from '../content/pack-weapons.ts';
import { newSecret } from '../ids.ts';
import type { Store } from '../store/operations.ts';
import { Thread } from '../thread.ts';
import type { Measuring, Wins } from './measuring-worker.ts';

const LONGEST_MEASURING_MS = 3_600_000;

export interface PackBalanceParts {
  builtIn: Content;
  store: Pick<Store, 'listMeasurements' | 'saveMeasurement'>;
  log: Logger;
  /** Of each kind, for each weapon. */
  fights?: number;
}

/** Measures the packs' weapons against the built-in ones, on a thread of the lowest priority. */
export class PackBalance implements AsyncDisposable {
  /** Resolves when it has nothing left to measure. */
  idle = Promise.resolve();
  private readonly parts: PackBalanceParts;
  private readonly fights: number;
  /** Names the built-in weapons and the method. A measurement holds only for these. */
  private readonly basis: string;
  private readonly thread = new Thread<Measuring, Wins>('host/measuring-worker', {
    lowPriority: true,
  });
  private catalog: Content;
  /** The packs' weapons in play by a hash of their rules, in the catalog's order. */
  private weapons = new Map<string, Weapon>();
  /** Those hashes, in the order in which they are to be measured. */
  private queue: string[] = [];
  private readonly results = new Map<string, Wins | 'failed'>();
  private running: { key: string; stop: AbortController } | undefined;
  private busy = false;
  private closed = false;

  constructor(parts: PackBalanceParts) {
    const { builtIn, fights = MEASURED_BY.fights } = parts;
    const rivals = builtIn.weapons.map(({ id }) => kitKeyOf(builtIn, { weapon: id }));
    this.parts = parts;
    this.fights = fights;
    this.basis = fingerprintOf([rivals, fights, MEASURED_BY.royaleFighters]);
    this.catalog = builtIn;
  }

  /** Takes this as what is in play, and starts on any weapon of it that has not been measured. */
  follow(catalog: Content): void {
    if (catalog === this.catalog || this.closed) return;
    const before = this.weapons;
    this.catalog = catalog;
    this.weapons = new Map(
      packWeaponsIn(catalog, this.parts.builtIn).map((weapon) => [
        fingerprintOf([this.basis, kitKeyOf(catalog, { weapon: weapon.id })]),
        weapon,
      ]),
    );
    // What has just changed goes first. Shuffled, so that a cluster's processes share the work.
    const fresh = [...this.weapons.keys()].filter((key) => !before.has(key));
    this.queue = [
      ...new Random(newSecret()).shuffled(fresh),
      ...this.queue.filter((key) => this.weapons.has(key)),
    ];
    if (this.running && !this.weapons.has(this.running.key)) this.running.stop.abort();
    if (!this.busy) this.idle = this.catchUp();
  }

  /** Each of the packs' weapons, and what is known of it. */
  async report(catalog: Content): Promise<{ weapon: Weapon; balance: Balance }[]> {
    this.follow(catalog);
    await this.recall();
    return [...this.weapons].map(([key, weapon]) => {
      const result = this.results.get(key) ?? 'measuring';
      const balance: Balance =
        typeof result === 'string' ? { verdict: result } : balanceOf(result, this.fights);
      return { weapon, balance };
    });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.closed = true;
    await this.thread[Symbol.asyncDispose]();
  }

  private nextKey(): string | undefined {
    return this.closed ? undefined : this.queue.find((key) => !this.results.has(key));
  }

  /** Takes up what this server, or another of its cluster, has measured before. */
  private async recall(): Promise<void> {
    if (this.nextKey() === undefined) return;
    const rows = await this.parts.store.listMeasurements(this.basis).catch(() => []);
    for (const { id, ...wins } of rows) this.results.set(id, wins);
  }

  private async catchUp(): Promise<void> {
    this.busy = true;
    for (;;) {
      await this.recall();
      const key = this.nextKey();
      const weapon = key && this.weapons.get(key);
      if (!weapon) break;
      await this.measure(key, weapon);
    }
    this.busy = false;
  }

  private async measure(key: string, weapon: Weapon): Promise<void> {
    const { builtIn, store, log } = this.parts;
    const stop = new AbortController();
    this.running = { key, stop };
    const measuring = {
      // Of the packs, only this weapon and its own statuses and units take part.
      catalog: withPack(builtIn, contentUsedBy(this.catalog, [weapon])),
      weapon: weapon.id,
      rivals: builtIn.weapons.map(({ id }) => id).filter((id) => id !== weapon.id),
      fights: this.fights,
      royaleFighters: MEASURED_BY.royaleFighters,
    };
    const signal = AbortSignal.any([stop.signal, AbortSignal.timeout(LONGEST_MEASURING_MS)]);
    try {
      const wins = await this.thread.run(measuring, signal);
      this.results.set(key, wins);
      const balance = balanceOf(wins, this.fights);
      if (balance.verdict !== 'fair')
        log.warn({ weapon: weapon.id, ...balance }, "A pack's weapon is far out of balance");
      // Without the store, it is measured again after the next start.
      await store.saveMeasurement({ id: key, basis: this.basis, ...wins }).catch(() => {});
    } catch (error) {
      if (this.closed || stop.signal.aborted) return;
      this.results.set(key, 'failed');
      log.warn({ weapon: weapon.id, err: error }, "A pack's weapon could not be measured");
    } finally {
      this.running = undefined;
    }
  }
}
