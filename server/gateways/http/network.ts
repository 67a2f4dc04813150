import type { Overview } from '../../../shared/api/console.ts';
import { InputError } from '../../../shared/input-error.ts';
import type { Config } from '../../config.ts';
import { isLoopback, networkLinks } from '../../host/addresses.ts';
import type { Store } from '../../store/operations.ts';
import type { Listener } from './listen.ts';

const EVERYWHERE = '0.0.0.0';
/** A restart within this long opens it again, so that a crash does not shut a party out. */
const REMEMBERED_MS = 12 * 60 * 60 * 1000;

/** Lets the host open a server that was started for one machine to that machine's network. */
export class Network {
  /** Null for a server that others reach in another way. */
  state: Overview['network'];
  private readonly config: Config;
  private readonly listener: Listener;
  private readonly store: Store;
  private changing = Promise.resolve();

  constructor(config: Config, listener: Listener, store: Store) {
    this.config = config;
    this.listener = listener;
    this.store = store;
    const alone =
      isLoopback(config.host) && !config.publicUrl && !config.redisUrl && config.trustProxy === 0;
    this.state = alone ? 'closed' : null;
  }

  /** Where it listens now. */
  get host(): string {
    return this.state === 'open' ? EVERYWHERE : this.config.host;
  }

  async recall(): Promise<void> {
    if (this.state && Date.now() - (await this.store.networkOpenedAt(undefined)) < REMEMBERED_MS)
      await this.become('open');
  }

  /** Opening also gives the room's link this machine's address. */
  async set(open: boolean): Promise<void> {
    const { store } = this;
    if (!this.state) throw new InputError("This server's settings decide who can reach it.");
    await this.become(open ? 'open' : 'closed');
    await store.saveNetworkOpenedAt(open ? Date.now() : 0);
    const [link] = networkLinks(this.host, this.listener.port);
    if (link) await store.saveAddress(link);
  }

  private become(state: 'open' | 'closed'): Promise<void> {
    const move = async () => {
      if (this.state !== state)
        await this.listener.moveTo(state === 'open' ? EVERYWHERE : this.config.host);
      this.state = state;
    };
    return (this.changing = this.changing.then(move, move));
  }
}
