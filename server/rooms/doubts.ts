import type { Store } from '../store/operations.ts';
import type { Feed, Listeners } from './feed.ts';

/** Of a large crowd, this many are looked up at a time, so that bets never queue behind it. */
const GUESTS_AT_ONCE = 200;

/**
 * A call to the store that fails may have taken effect all the same, if only its answer was lost.
 * So those whom it concerned are told afresh their wallets and what they have not seen, and the
 * room its pools.
 */
export class Doubts {
  private readonly feed: Feed;
  private readonly listeners: Listeners;
  private readonly store: Store;
  private readonly guests = new Set<string>();
  private asking = false;

  constructor(feed: Feed, listeners: Listeners, store: Store) {
    this.feed = feed;
    this.listeners = listeners;
    this.store = store;
  }

  raise(guests: Iterable<string>): void {
    for (const guest of guests) this.guests.add(guest);
  }

  /** `hearPools` is called in turn with the store's other answers, so it sets no later bet back. */
  async dispel(hearPools: (market: string, pools: number[]) => void): Promise<void> {
    if (this.asking || this.guests.size === 0) return;
    const guests = [...this.guests].slice(0, GUESTS_AT_ONCE);
    for (const guest of guests) this.guests.delete(guest);
    const { id: room, markets } = this.feed.view;
    this.asking = true;
    try {
      const truth = await this.store.restate({
        room,
        guests,
        markets: markets.map(({ id }) => id),
      });
      for (const { market, pools } of truth.pools) hearPools(market, pools);
      for (const { guest, wallet, unseen: settlements } of truth.wallets) {
        this.listeners.tellGuest(guest, { kind: 'wallet', wallet, payouts: [] });
        if (settlements.length > 0)
          this.listeners.tellGuest(guest, { kind: 'unseen', settlements });
      }
    } catch {
      // The failure that raised them has been logged.
      this.raise(guests);
    } finally {
      this.asking = false;
    }
  }
}
