import { Client, MatchMakeError, type Room } from '@colyseus/sdk';
import { signal } from '@preact/signals';
import { Channel, type Notice, PROTOCOL, type Requests } from '../../shared/room/protocol.ts';
import type { Reply } from '../../shared/room/refusals.ts';
import { PendingRequests, SENT_PATIENCE_MS } from './pending-requests.ts';

/** `missing`: the server has no such room. The socket goes on trying even so. */
export type ConnectionStatus = 'connecting' | 'live' | 'reconnecting' | 'missing';

interface Listener {
  notice(notice: Notice): void;
  batch(bytes: Uint8Array): void;
}

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;
/** A room speaks more often than this, so a longer silence is a dead line. */
const MAX_SILENCE_MS = 15_000;
/** So that a stale cache cannot keep a page reloading without a pause. */
const LEAST_AGE_TO_RELOAD_MS = 10_000;

/**
 * A seat in a room, taken again for ever. Each time is a plain join, since the cookie says who the
 * guest is: that is why it also works across a restart of the server.
 */
export class RoomSocket {
  readonly status = signal<ConnectionStatus>('connecting');
  private readonly client: Client;
  private readonly roomId: string;
  private readonly listener: Listener;
  private readonly pending = new PendingRequests();
  private room: Room | undefined;
  /** Counts tries, so that whatever an abandoned one still does is ignored. */
  private attempt = 0;
  private retryMs = FIRST_RETRY_MS;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(base: string, roomId: string, listener: Listener) {
    this.client = new Client(new URL('.', base).href);
    this.roomId = roomId;
    this.listener = listener;
    void this.join();
  }

  /** Asks until there is an answer, over as many connections as it takes, for a while. */
  request<K extends keyof Requests>(type: K, payload: Requests[K]): Promise<Reply> {
    return this.pending.add(type, payload);
  }

  /** For what the next message will make stale anyway: no answer, and no second try. */
  send<K extends keyof Requests>(type: K, payload: Requests[K]): void {
    this.room?.send(type, payload);
  }

  close(): void {
    clearTimeout(this.timer);
    this.attempt++;
    this.pending.disconnect();
    this.room?.connection.close();
    this.room = undefined;
  }

  private async join(): Promise<void> {
    const { attempt } = this;
    const retry = (status: ConnectionStatus): void => {
      if (attempt === this.attempt) this.retry(status);
    };
    this.expectNews();
    try {
      const room = await this.client.joinById(encodeURIComponent(this.roomId));
      room.reconnection.enabled = false;
      if (attempt !== this.attempt) return room.connection.close();
      this.room = room;
      room.onLeave(() => retry('reconnecting'));
      room.onMessage('*', (channel, message: unknown) => {
        if (attempt === this.attempt) this.receive(room, channel, message);
      });
    } catch (error) {
      retry(error instanceof MatchMakeError && error.code === 404 ? 'missing' : 'reconnecting');
    }
  }

  private receive(room: Room, channel: string | number, message: unknown): void {
    this.expectNews();
    const notice = message as Notice;
    if (channel === Channel.batch) this.listener.batch(message as Uint8Array);
    else if (notice.kind === 'welcome' && notice.protocol !== PROTOCOL) this.reloadPage();
    else this.listener.notice(notice);
    // The notice may have had the socket closed.
    if (room !== this.room || this.status.peek() === 'live') return;
    this.status.value = 'live';
    this.retryMs = FIRST_RETRY_MS;
    this.pending.connect((type, payload) =>
      room.request<object, Reply>(type, payload, { timeout: SENT_PATIENCE_MS }),
    );
  }

  /** The server has been upgraded under it, and an overlay has nobody to do this. */
  private reloadPage(): void {
    this.close();
    this.status.value = 'reconnecting';
    this.timer = setTimeout(() => location.reload(), LEAST_AGE_TO_RELOAD_MS - performance.now());
  }

  private expectNews(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry('reconnecting'), MAX_SILENCE_MS);
  }

  private retry(status: ConnectionStatus): void {
    this.close();
    this.status.value = status;
    // Spread out, so that a crowd does not come back in one instant.
    this.timer = setTimeout(() => void this.join(), this.retryMs * (0.5 + Math.random()));
    this.retryMs = Math.min(SLOWEST_RETRY_MS, this.retryMs * 2);
  }
}
