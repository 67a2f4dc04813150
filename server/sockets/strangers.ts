import type { Writable } from 'node:stream';

/** So that a crowd does not come back to a store that has just recovered all in one instant. */
const DROPPED_AT_ONCE = 200;

/**
 * Viewers whose cookie the store failed to look up. They watch without a wallet until it answers
 * again, and are then dropped: their pages join again, as the guests that they are.
 */
export class Strangers {
  private readonly sockets = new Set<Writable>();
  private readonly probe: () => Promise<unknown>;
  private asking = false;

  constructor(probe: () => Promise<unknown>) {
    this.probe = probe;
  }

  add(socket: Writable): void {
    this.sockets.add(socket);
  }

  remove(socket: Writable): void {
    this.sockets.delete(socket);
  }

  async dropIfStoreIsBack(): Promise<void> {
    if (this.asking || this.sockets.size === 0) return;
    this.asking = true;
    const back = await this.probe().then(
      () => true,
      () => false,
    );
    this.asking = false;
    if (!back) return;
    for (const socket of [...this.sockets].slice(0, DROPPED_AT_ONCE)) {
      this.remove(socket);
      socket.destroy();
    }
  }
}
