import { NEW_WALLET, type Wallet } from '../../../shared/betting/market.ts';
import type { Message, Outlet, Viewer } from '../../room/audience.ts';

/** Chatters watch the stream, so a room's broadcasts go nowhere. */
const NO_OUTLET: Outlet = { broadcast() {} };

/** Somebody in a stream's chat, as a viewer of the room. */
export class Chatter implements Viewer {
  readonly outlet = NO_OUTLET;
  /** From when they have joined the room. */
  guest: string | undefined;
  wallet: Wallet = NEW_WALLET;
  /** On the room's clock. */
  lastLine = 0;
  /** Their commands run one after another. */
  turn: Promise<unknown> = Promise.resolve();
  waiting = 0;
  private readonly onClose: () => void;

  constructor(onClose: () => void) {
    this.onClose = onClose;
  }

  send(messages: readonly Message[]): void {
    for (const message of messages) {
      if (message instanceof Uint8Array) continue;
      const wallet = (message.kind === 'welcome' || message.kind === 'wallet') && message.wallet;
      if (wallet && wallet.version >= this.wallet.version) this.wallet = wallet;
    }
  }

  close(): void {
    this.onClose();
  }
}
