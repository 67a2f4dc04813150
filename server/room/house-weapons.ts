import { setTimeout } from 'node:timers/promises';
import type { Content, Weapon } from '../../shared/engine/rules/content.ts';
import { packWeaponsIn } from '../content/pack-weapons.ts';
import type { Store } from '../store/operations.ts';

/** The longest that the next match waits for the store. */
const PATIENCE_MS = 1000;

type WithheldStore = Pick<Store, 'withheldWeapons'>;

/** Says which weapons the house deals: all but the packs' weapons that the host has switched off. */
export class HouseWeapons {
  private readonly builtIn: Content;
  private readonly store: WithheldStore;
  private withheld = new Set<string>();

  constructor(builtIn: Content, store: WithheldStore) {
    this.builtIn = builtIn;
    this.store = store;
  }

  /** Asks the store each time, since another process of a cluster may have taken the host's choice. */
  async in(catalog: Content): Promise<Weapon[]> {
    const fromPacks = packWeaponsIn(catalog, this.builtIn);
    if (fromPacks.length === 0) return catalog.weapons;
    // While the store is down or slow, its last answer holds.
    await Promise.race([
      this.readWithheld().catch(() => {}),
      setTimeout(PATIENCE_MS, undefined, { ref: false }),
    ]);
    const off = new Set(fromPacks.filter(({ id }) => this.withheld.has(id)));
    const dealt = catalog.weapons.filter((weapon) => !off.has(weapon));
    // Packs can replace every built-in weapon, and a match still needs something to fight with.
    return dealt.length > 0 ? dealt : catalog.weapons;
  }

  /** The ids that the host has switched off, whether or not a pack has them now. */
  async readWithheld(): Promise<ReadonlySet<string>> {
    return (this.withheld = new Set(await this.store.withheldWeapons(undefined)));
  }
}
