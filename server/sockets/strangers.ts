import type { Writable } from 'node:stream';
import type { Store } from '../store/operations.ts';
import { onceStoreIsBack } from '../store/recovering.ts';

/** Each second, so that a crowd does not all fall on a store that has just recovered. */
const DROPPED_AT_ONCE = 400;

/**
 * Viewers whom this store failed to look up. They watch without a wallet until it answers again,
 * and are then dropped: their pages join again, as the guests that they are.
 */
export class Strangers {
  private readonly sockets = new Set<Writable>();
  private readonly store: Store;
  private waiting = false;

  constructor(store: Store) {
    this.store = store;
  }

  add(socket: Writable): void {
    this.sockets.add(socket);
    if (!this.waiting) void this.waitForStore();
  }

  remove(socket: Writable): void {
    this.sockets.delete(socket);
  }

  private async waitForStore(): Promise<void> {
    const anyone = () => this.sockets.size > 0;
    for (this.waiting = true; anyone();) {
      await onceStoreIsBack(() => this.store.savedAddress(undefined), anyone);
      for (const socket of [...this.sockets].slice(0, DROPPED_AT_ONCE)) {
        this.remove(socket);
        socket.destroy();
      }
    }
    this.waiting = false;
  }
}
