import type { Writable } from 'node:stream';
import type { Logger } from 'pino';
import type { Requests } from '../../shared/room/protocol.ts';
import type { Reply } from '../../shared/room/refusals.ts';
import { write } from '../sockets/audience.ts';
import { HANDLERS } from '../sockets/requests.ts';
import { type Seat, SeatingRoom } from '../sockets/seating-room.ts';
import type { Lease } from '../store/leases.ts';
import { Line, type Packet } from './line.ts';
import {
  ownerChannel,
  supersedes,
  TAKEOVERS,
  type ToOwner,
  type ToRelay,
} from './relay-protocol.ts';

export interface RelayOpening {
  lease: Lease;
  log: Logger;
  closed: () => void;
}

/**
 * Seats this process's viewers of a room that another process owns, and knows nothing of the game.
 * It closes with its last viewer, or with its line, and then their pages join again.
 */
export class RelayRoom extends SeatingRoom {
  private line: Line<ToOwner, ToRelay> | undefined;
  private closed!: () => void;
  private count = 0;
  private readonly sockets = new Map<number, Writable>();
  private readonly numbers = new Map<Writable, number>();
  private readonly greeted = new Set<Writable>();
  private readonly unanswered = new Map<number, (reply: Reply) => void>();

  override async onCreate({ lease, log, closed }: RelayOpening): Promise<void> {
    const { presence } = this;
    const from = `relay:${this.roomId}`;
    this.closed = closed;
    this.openDoors(log.child({ room: lease.room }));
    await presence.subscribe(from, (packet: Packet) => this.line?.receive(packet));
    await presence.subscribe(TAKEOVERS, (taken: Lease) => {
      if (supersedes(taken, lease)) this.line?.end();
    });
    this.line = new Line({
      presence,
      from,
      to: ownerChannel(lease),
      hear: (message) => this.hear(message),
      ended: () => this.dropAll(),
    });
  }

  override onDispose(): void {
    if (this.line) this.line.end();
    else this.closed();
  }

  welcome(socket: Writable, seat: Seat): void {
    if (!this.line) return void socket.destroy();
    const viewer = this.count++;
    this.sockets.set(viewer, socket);
    this.numbers.set(socket, viewer);
    this.line.send({ kind: 'join', viewer, seat });
  }

  /** If the line ends first there is no answer, so the page asks again and is not misled. */
  async answer(socket: Writable, type: keyof Requests, payload: unknown): Promise<Reply> {
    const viewer = this.numbers.get(socket);
    if (viewer === undefined) return 'anonymous';
    // Checked here too, since 4 kB of MessagePack that refers to itself can unfold without end.
    const parsed = HANDLERS[type].schema.safeParse(payload);
    if (!parsed.success) return 'malformed';
    const request = this.count++;
    this.line?.send({ kind: 'ask', viewer, request, type, payload: parsed.data });
    return new Promise((resolve) => this.unanswered.set(request, resolve));
  }

  leave(socket: Writable): void {
    const viewer = this.numbers.get(socket);
    if (viewer === undefined) return;
    this.sockets.delete(viewer);
    this.numbers.delete(socket);
    this.greeted.delete(socket);
    this.line?.send({ kind: 'leave', viewer });
  }

  private hear(message: ToRelay): void {
    if (message.kind === 'all') {
      for (const socket of this.greeted) write(socket, message.bytes);
    } else if (message.kind === 'reply') {
      this.unanswered.get(message.request)?.(message.reply);
      this.unanswered.delete(message.request);
    } else {
      const socket = this.sockets.get(message.viewer);
      if (!socket) return;
      if (message.kind === 'drop') return void socket.end(() => socket.destroy());
      this.greeted.add(socket);
      write(socket, message.bytes);
    }
  }

  private dropAll(): void {
    this.line = undefined;
    this.closed();
    for (const socket of this.sockets.values()) socket.destroy();
  }
}
