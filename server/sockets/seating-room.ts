import type { Writable } from 'node:stream';
import { type Client, ClientState, Room } from '@colyseus/core';
import type { Logger } from 'pino';
import type { Requests } from '../../shared/room/protocol.ts';
import type { Reply } from '../../shared/room/refusals.ts';
import type { Guest } from '../store/guests.ts';
import { HANDLERS } from './requests.ts';
import { streamOf } from './transport.ts';

/** Filled in by the server from the cookies. Nothing else that a client sends gets into it. */
export interface Seat {
  /** `unknown`: there is a cookie, and the store failed to say whose. */
  guest?: Guest | 'unknown';
  /** The one that it was given under, which the host may since have replaced. */
  invitation: string | null;
}

/** What a room does for a viewer, whichever process has their socket. */
export interface Usher {
  welcome(socket: Writable, seat: Seat): void;
  answer(socket: Writable, type: keyof Requests, payload: unknown): Promise<Reply>;
  leave(socket: Writable): void;
}

/** Holds viewers' sockets. It has no schema state: what they hear is one ordered stream. */
export abstract class SeatingRoom extends Room implements Usher {
  override maxClients = 10_000;
  /** There is no state to patch, but switching this off would start a faster timer. */
  override patchRate = 60_000;
  /** In seconds. A seat is reserved only for a socket that is already open. */
  override seatReservationTimeout = 2;

  protected log!: Logger;

  abstract welcome(socket: Writable, seat: Seat): void;
  abstract answer(socket: Writable, type: keyof Requests, payload: unknown): Promise<Reply>;
  abstract leave(socket: Writable): void;

  protected openDoors(log: Logger): void {
    this.log = log;
    for (const type of Object.keys(HANDLERS) as (keyof Requests)[]) {
      this.onMessage(type, (client: Client, payload: unknown): unknown =>
        this.answer(streamOf(client), type, payload),
      );
    }
  }

  override onJoin(client: Client, seat: Seat): void {
    const socket = streamOf(client);
    // A client cannot listen until it has acknowledged the join, which is its first message.
    client.ref.once('message', () =>
      queueMicrotask(() => {
        if (client.state === ClientState.JOINED) this.welcome(socket, seat);
        else socket.destroy();
      }),
    );
  }

  override onLeave(client: Client): void {
    this.leave(streamOf(client));
  }

  override onUncaughtException(error: Error, during: string): void {
    this.log.error(error, `The room failed in ${during}`);
  }
}
