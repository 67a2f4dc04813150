import { statSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Overview } from '../../../shared/api/console.ts';
import { InputError } from '../../../shared/input-error.ts';
import type { Config } from '../../config.ts';
import { networkLinks } from '../../host/addresses.ts';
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
  /** It is there while the network is let in. As a file, it stays out of backups. */
  private readonly mark: string;
  private changing = Promise.resolve();

  constructor(config: Config, listener: Listener) {
    this.config = config;
    this.listener = listener;
    this.mark = join(config.dataDir, 'network-open');
    const alone =
      !config.hostWasGiven && !config.publicUrl && !config.redisUrl && config.trustProxy === 0;
    this.state = alone ? 'closed' : null;
  }

  /** Where it listens now. */
  get host(): string {
    return this.state === 'open' ? EVERYWHERE : this.config.host;
  }

  /** Where its network reaches it, while it is open. */
  get link(): string | undefined {
    return this.state === 'open' ? networkLinks(EVERYWHERE, this.listener.port)[0] : undefined;
  }

  async recall(): Promise<void> {
    const openedAt = statSync(this.mark, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (this.state && Date.now() - openedAt < REMEMBERED_MS) await this.become('open');
  }

  async set(open: boolean): Promise<void> {
    if (!this.state) throw new InputError("This server's settings decide who can reach it.");
    await this.become(open ? 'open' : 'closed');
    await (open ? writeFile(this.mark, '') : rm(this.mark, { force: true }));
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
