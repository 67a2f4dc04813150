import { type Client, ClientState, Room } from '@colyseus/core';
import { NEW_WALLET } from '../../shared/betting/market.ts';
import type { Overview } from '../../shared/console.ts';
import type { Reply } from '../../shared/protocol.ts';
import { Crowd } from '../crowd/crowd.ts';
import type { Tickets } from '../guests/tickets.ts';
import { obey, type OrderKind } from '../host/orders.ts';
import { type Arena, type ArenaServices, openArena } from '../rooms/arena.ts';
import type { Guest } from '../store/guests.ts';
import type { RoomRecord } from '../store/rooms.ts';
import { Audience } from './audience.ts';
import { HANDLERS } from './requests.ts';
import { streamOf } from './transport.ts';

export type RoomServices = ArenaServices & { tickets: Tickets };

export type RoomSummary = Overview['rooms'][number];

/** Filled in by the server from the cookie. Nothing that a client sends gets into it. */
export interface Seat {
  guest?: Guest;
  /** The one that it was reserved under, which the host may since have replaced. */
  invitation?: string | null;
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
  private crowd!: Crowd;

  override async onCreate(options: { record: RoomRecord; services: RoomServices }): Promise<void> {
    const { record, services } = options;
    const { audience } = this;
    this.roomId = record.id;
    this.services = services;
    const crowd = (this.crowd = new Crowd(record, audience, services));
    const arena = (this.arena = await openArena(
      { id: record.id, name: record.settings.name },
      audience,
      {
        ...services,
        settings: () => crowd.record.settings,
        onBeat: (view) => crowd.beat(view),
      },
    ));
    arena.queue.doorman = (guest, { name }) =>
      crowd.objectTo(guest, name) ?? (crowd.record.settings.approveEntrants ? 'hold' : 'ok');
    await this.setMetadata({ id: record.id, invitation: record.invitation });

    for (const [type, handle] of Object.entries(HANDLERS)) {
      this.onMessage(type, (client: Client, payload: unknown): unknown =>
        handle({ ...services, arena, audience, crowd, socket: streamOf(client) }, payload).catch(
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
    this.crowd.leave(streamOf(client));
  }

  override onDispose(): Promise<void> {
    return this.arena.close();
  }

  override onUncaughtException(error: Error, during: string): void {
    this.services.log.error(error, `Room ${this.roomId} failed in ${during}`);
  }

  summary(): RoomSummary {
    const { id, phase } = this.arena.feed.view;
    const { name, visibility } = this.crowd.record.settings;
    return { id, name, phase, spectators: this.audience.size, visibility };
  }

  obey(kind: OrderKind, order: unknown): ReturnType<typeof obey> {
    const { arena, crowd, audience, services } = this;
    const refresh = () => this.refresh();
    const close = () => this.disconnect();
    return obey({ arena, crowd, audience, store: services.store, refresh, close }, kind, order);
  }

  private async refresh(): Promise<void> {
    const { arena, crowd, audience, services } = this;
    const record = await services.store.roomById(this.roomId);
    if (!record) return;
    const { invitation, settings } = record;
    const keyChanged = invitation !== null && invitation !== crowd.record.invitation;
    crowd.adopt(record);
    if (keyChanged) audience.dropAll();
    await this.setMetadata({ id: record.id, invitation });
    if (settings.name !== arena.feed.view.name)
      arena.feed.tell({ kind: 'rename', name: settings.name });
    if (!settings.approveEntrants)
      for (const { guest } of arena.queue.held()) arena.queue.approve(guest);
  }

  private async welcome(client: Client, seat: Seat): Promise<void> {
    const { arena, crowd, audience } = this;
    // Without the store, a guest can still watch as anyone else does.
    const known =
      seat.guest &&
      (await this.lookUp(seat.guest).catch((error: unknown) =>
        this.services.log.error(error, 'The store failed to read a wallet'),
      ));

    const socket = streamOf(client);
    const { invitation, settings } = crowd.record;
    const uninvited = invitation !== null && invitation !== seat.invitation;
    if (uninvited || client.state === ClientState.JOINING) socket.destroy();
    if (uninvited || client.state !== ClientState.JOINED) return;
    if (known?.status === 'banned')
      return audience.turnAway(socket, { kind: 'removed', why: 'banned' });

    const view = { ...arena.feed.view, viewers: audience.size + 1 };
    const wallet = known?.wallet ?? { ...NEW_WALLET, balance: settings.startingCoins };
    audience.admit(socket, [
      { kind: 'welcome', view, wallet, guestName: known?.guest.name },
      ...arena.feed.catchUp(),
      ...crowd.catchUp(),
    ]);
    if (!known) return;
    crowd.arrive(socket, known.guest, known.status);
    arena.queue.tell(known.guest.id);
  }

  private async lookUp(guest: Guest) {
    const { store } = this.services;
    const key = { room: this.roomId, guest: guest.id };
    const [wallet, status] = await Promise.all([store.walletOf(key), store.memberStatus(key)]);
    return { guest, wallet, status };
  }
}
