import { type Client, ClientState, Room } from '@colyseus/core';
import { NEW_WALLET } from '../../shared/betting/market.ts';
import { InputError } from '../../shared/input-error.ts';
import type { Visibility } from '../../shared/room-settings.ts';
import { obey, type Order } from '../host/orders.ts';
import type { Reply, RoomList } from '../../shared/protocol.ts';
import type { Tickets } from '../guests/tickets.ts';
import { type Arena, type ArenaServices, openArena } from '../rooms/arena.ts';
import type { Guest } from '../store/guests.ts';
import type { RoomRecord } from '../store/rooms.ts';
import { Audience } from './audience.ts';
import { HANDLERS } from './requests.ts';
import { streamOf } from './transport.ts';

export type RoomServices = ArenaServices & { tickets: Tickets };

export type RoomSummary = RoomList['rooms'][number] & { visibility: Visibility };

/** Filled in by the server from the cookie. Nothing that a client sends gets into it. */
export interface Seat {
  guest?: Guest;
}

/** Joins an arena to its sockets. It has no schema state: the feed is one ordered stream. */
export class ArenaRoom extends Room {
  override autoDispose = false;
  override maxClients = 10_000;
  override maxMessagesPerSecond = 40;
  /** With no state to patch, this only winds the clock that the message limit is counted by. */
  override patchRate = 250;

  private readonly audience = new Audience();
  private services!: RoomServices;
  private arena!: Arena;
  private record!: RoomRecord;

  override async onCreate(options: { record: RoomRecord; services: RoomServices }): Promise<void> {
    const { record, services } = options;
    const { audience } = this;
    this.roomId = record.id;
    this.services = services;
    this.record = record;
    const arena = (this.arena = await openArena(
      { id: record.id, name: record.settings.name },
      audience,
      { ...services, settings: () => this.record.settings },
    ));
    await this.adopt(record);

    for (const [type, handle] of Object.entries(HANDLERS)) {
      this.onMessage(type, (client: Client, payload: unknown): unknown =>
        handle({ ...services, arena, audience, socket: streamOf(client) }, payload).catch(
          (error: unknown): Reply => {
            services.log.error(error, `A request to ${type} failed`);
            return 'unavailable';
          },
        ),
      );
    }
  }

  override onJoin(client: Client, seat: Seat): void {
    // A client cannot listen until it has acknowledged the join, which is its first message.
    client.ref.once('message', () => queueMicrotask(() => void this.welcome(client, seat)));
  }

  override onLeave(client: Client): void {
    this.audience.remove(streamOf(client));
  }

  override onDispose(): Promise<void> {
    return this.arena.close();
  }

  override onUncaughtException(error: Error, during: string): void {
    this.services.log.error(error, `Room ${this.roomId} failed in ${during}`);
  }

  summary(): RoomSummary {
    const { id, phase } = this.arena.feed.view;
    const { name, visibility } = this.record.settings;
    return { id, name, phase, spectators: this.audience.size, visibility };
  }

  /** A refusal comes back as its sentence, since an error loses its class between processes. */
  async obey(order: Order): Promise<string | undefined> {
    const post = {
      store: this.services.store,
      record: this.record,
      adopt: (record: RoomRecord) => this.adopt(record),
      close: () => this.disconnect(),
    };
    try {
      await obey(post, order);
      return undefined;
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
  }

  private async adopt(record: RoomRecord): Promise<void> {
    this.record = record;
    await this.setMetadata({ id: record.id, invitation: record.invitation });
  }

  private async welcome(client: Client, seat: Seat): Promise<void> {
    const { store, log } = this.services;
    // Without the store, a guest can still watch as anyone else does.
    const wallet =
      seat.guest &&
      (await store
        .walletOf({ room: this.roomId, guest: seat.guest.id })
        .catch((error: unknown) => log.error(error, 'The store failed to read a wallet')));
    const guest = wallet ? seat.guest : undefined;

    const socket = streamOf(client);
    if (client.state === ClientState.JOINING) socket.destroy();
    if (client.state !== ClientState.JOINED) return;
    const { feed } = this.arena;
    const view = { ...feed.view, viewers: this.audience.size + 1 };
    this.audience.admit(socket, [
      { kind: 'welcome', view, wallet: wallet ?? NEW_WALLET, guestName: guest?.name },
      ...feed.catchUp(),
    ]);
    if (!guest) return;
    this.audience.identify(socket, guest.id);
    this.arena.queue.tell(guest.id);
  }
}
