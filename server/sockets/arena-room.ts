import type { Writable } from 'node:stream';
import type { Client } from '@colyseus/core';
import type { Overview } from '../../shared/api/console.ts';
import { NEW_WALLET } from '../../shared/betting/market.ts';
import type { Phase, Requests } from '../../shared/room/protocol.ts';
import type { Reply } from '../../shared/room/refusals.ts';
import { serveRelays } from '../cluster/switchboard.ts';
import { Crowd } from '../crowd/crowd.ts';
import type { Tickets } from '../guests/tickets.ts';
import { obey, type OrderKind } from '../host/orders.ts';
import type { Post } from '../host/post.ts';
import { type Arena, type ArenaServices, openArena } from '../rooms/arena.ts';
import type { Guest } from '../store/guests.ts';
import type { Lease } from '../store/leases.ts';
import type { RoomRecord } from '../store/rooms.ts';
import { Audience } from './audience.ts';
import { HANDLERS } from './requests.ts';
import { type Seat, SeatingRoom } from './seating-room.ts';
import { Strangers } from './strangers.ts';
import { streamOf } from './transport.ts';

export type RoomServices = ArenaServices & { tickets: Tickets };

export type RoomSummary = Overview['rooms'][number] & { phase: Phase };

/** A room's listing holds this, so that people are let in even while the store is down. */
export interface Door extends Pick<RoomRecord, 'id' | 'invitation'> {
  lease?: Lease;
}

export interface Opening {
  record: RoomRecord;
  services: RoomServices;
  /** Only in a cluster. */
  lease?: Lease;
  /** Called once it has closed, for whatever reason. */
  closed: () => void;
}

/** Joins an arena to its viewers. A room has one of these, in the process that owns it. */
export class ArenaRoom extends SeatingRoom {
  override autoDispose = false;

  private readonly audience = new Audience();
  private readonly departed = new WeakSet<Writable>();
  private strangers!: Strangers;
  private services!: RoomServices;
  private arena!: Arena;
  private crowd!: Crowd;
  private lease: Lease | undefined;
  private closed!: () => void;
  private dropRelays: (() => void) | undefined;
  private closing: Promise<void> | undefined;

  override async onCreate({ record, services, lease, closed }: Opening): Promise<void> {
    const { id, invitation, settings } = record;
    this.roomId = id;
    this.services = services;
    this.strangers = new Strangers(services.store);
    this.lease = lease;
    this.closed = closed;
    this.openDoors(services.log.child({ room: id }));
    const crowd = (this.crowd = new Crowd(record, this.audience, services));
    this.arena = await openArena({ id, name: settings.name }, this.audience, {
      ...services,
      settings: () => crowd.record.settings,
      onBeat: (view) => crowd.beat(view),
    });
    this.arena.queue.doorman = (guest, { name }) =>
      crowd.objectTo(guest, name) ?? (crowd.record.settings.approveEntrants ? 'hold' : 'ok');
    if (lease) this.dropRelays = await serveRelays(this.presence, lease, this);
    await this.setMetadata({ id, invitation, lease } satisfies Door);
  }

  /** Colyseus lets in a seat that was reserved before the close, and then waits for it to leave. */
  override onJoin(client: Client, seat: Seat): void {
    if (this.closing) streamOf(client).destroy();
    else super.onJoin(client, seat);
  }

  /** Stops the rounds at once, pays or refunds every match, and sends everyone away. */
  close(): Promise<void> {
    return (this.closing ??= this.arena.close().finally(async () => {
      this.dropRelays?.();
      await this.disconnect();
      this.closed();
    }));
  }

  /** What cannot be settled now is settled by whoever opens the room next. */
  closeQuietly(): Promise<void> {
    return this.close().catch((error: unknown) =>
      this.log.warn(error, 'The room closed unsettled'),
    );
  }

  summary(): RoomSummary {
    const { id, phase } = this.arena.feed.view;
    const { name, visibility } = this.crowd.record.settings;
    return { id, name, phase, spectators: this.audience.size, visibility };
  }

  obey(kind: OrderKind, order: unknown): ReturnType<typeof obey> {
    const { arena, crowd, audience, services } = this;
    const post: Post = {
      arena,
      crowd,
      audience,
      store: services.store,
      adopt: (record) => this.adopt(record),
      isOpen: () => this.closing === undefined,
      close: () => this.close(),
    };
    return obey(post, kind, order);
  }

  answer(socket: Writable, type: keyof Requests, payload: unknown): Promise<Reply> {
    const { services, arena, audience, crowd } = this;
    const desk = { ...services, arena, audience, crowd, socket };
    return HANDLERS[type].handle(desk, payload).catch((error: unknown): Reply => {
      this.log.error(error, `A request to ${type} failed`);
      return 'unavailable';
    });
  }

  welcome(socket: Writable, seat: Seat): void {
    this.admit(socket, seat).catch((error: unknown) => {
      this.log.error(error, 'A viewer could not be welcomed');
      socket.destroy();
    });
  }

  leave(socket: Writable): void {
    this.departed.add(socket);
    this.strangers.remove(socket);
    this.crowd.leave(socket);
  }

  private async adopt(record: RoomRecord): Promise<void> {
    const { arena, crowd, audience, lease } = this;
    const { id, invitation, settings } = record;
    const keyChanged = invitation !== null && invitation !== crowd.record.invitation;
    crowd.adopt(record);
    if (keyChanged) audience.dropAll();
    if (settings.name !== arena.feed.view.name)
      arena.feed.tell({ kind: 'rename', name: settings.name });
    if (!settings.approveEntrants)
      for (const { guest } of arena.queue.held()) arena.queue.approve(guest);
    await this.setMetadata({ id, invitation, lease } satisfies Door);
  }

  private async admit(socket: Writable, seat: Seat): Promise<void> {
    const { arena, crowd, audience } = this;
    const known = typeof seat.guest === 'object' ? await this.lookUp(seat.guest) : undefined;

    if (this.departed.has(socket)) return;
    const { invitation, settings } = crowd.record;
    if (invitation !== null && invitation !== seat.invitation) return void socket.destroy();
    if (known?.status === 'banned')
      return audience.turnAway(socket, { kind: 'removed', why: 'banned' });

    const view = { ...arena.feed.view, viewers: audience.size + 1 };
    const wallet = seat.guest ? known?.wallet : { ...NEW_WALLET, balance: settings.startingCoins };
    audience.admit(socket, [
      { kind: 'welcome', view, wallet, guestName: known?.guest.name },
      ...arena.feed.catchUp(),
      ...crowd.catchUp(),
    ]);
    // One whose cookie could not be read waits at the turnstile's process, whose store failed.
    if (!wallet && seat.guest !== 'unknown') this.strangers.add(socket);
    if (!known) return;
    crowd.arrive(socket, known.guest, known.status);
    arena.queue.tell(known.guest.id);
    await arena.bookmaker.tellUnseen(known.guest.id);
  }

  /** Nothing if the store fails, since a guest can watch without it. */
  private async lookUp(guest: Guest) {
    const { store } = this.services;
    const key = { room: this.roomId, guest: guest.id };
    try {
      const [wallet, status] = await Promise.all([store.walletOf(key), store.memberStatus(key)]);
      return { guest, wallet, status };
    } catch (error) {
      this.log.error(error, 'The store failed to read a wallet');
      return undefined;
    }
  }
}
