import type { IncomingMessage } from 'node:http';
import { format } from 'node:util';
import { type IRoomCache, matchMaker, Server } from '@colyseus/core';
import type { Logger } from 'pino';
import { InputError } from '../../shared/input-error.ts';
import type { Backplane } from '../cluster/backplane.ts';
import { RelayRoom, type RelayOpening } from '../cluster/relay-room.ts';
import { Denial } from '../denial.ts';
import type { AnswerTo, OrderKind, OrderOf } from '../host/orders.ts';
import type { Lease } from '../store/leases.ts';
import { ArenaRoom, type Door, type Opening, type RoomSummary } from './arena-room.ts';
import type { Seat } from './seating-room.ts';
import { ArenaTransport } from './transport.ts';

const ARENA = 'arena';
const RELAY = 'relay';
/** Longer than a silent database takes to fail, and shorter than a dead owner takes to be replaced. */
const ORDER_PATIENCE_MS = 8000;
/** These wait for the chances that are being worked out, and for a crowd to be paid. */
const SLOW_ORDERS: OrderKind[] = ['cancel', 'close', 'beginSeason'];
const SLOW_ORDER_PATIENCE_MS = 30_000;
const UNCONFIRMED =
  'The room did not confirm that. It may yet happen, so look before you try again.';

/**
 * Colyseus's matchmaker, of which a process has one. Its own HTTP routes are never mounted: they
 * let any site create rooms, and read bodies of any size.
 */
export class Lobby implements AsyncDisposable {
  private readonly transport = new ArenaTransport();
  private readonly colyseus: Server;
  private readonly log: Logger;
  private readonly backplane: Backplane | undefined;
  private readonly relays = new Map<string, Promise<IRoomCache>>();

  private constructor(log: Logger, backplane: Backplane | undefined) {
    this.log = log;
    this.backplane = backplane;
    // What it reports is mostly the fault of a client, who must not be able to flood the log.
    const note = (...parts: unknown[]) => log.debug(format(...parts));
    this.colyseus = new Server({
      transport: this.transport,
      presence: backplane?.presence,
      driver: backplane?.driver,
      logger: { trace: note, debug: note, info: note, warn: note, error: note },
      greet: false,
      gracefullyShutdown: false,
    });
    this.colyseus.define(ARENA, ArenaRoom);
    this.colyseus.define(RELAY, RelayRoom);
  }

  /** Without a backplane, it knows of no other process. */
  static async open(log: Logger, backplane?: Backplane): Promise<Lobby> {
    const lobby = new Lobby(log, backplane);
    await matchMaker.accept();
    return lobby;
  }

  /** Those of this process. */
  get counts(): { sockets: number; rooms: number; relays: number } {
    const relays = this.relays.size;
    const rooms = Math.max(0, matchMaker.stats.local.roomCount - relays);
    return { sockets: this.transport.sockets, rooms, relays };
  }

  /** Throws while Redis is out of reach, where a command would wait for it instead. */
  checkReach(): void {
    this.backplane?.check();
  }

  /** Opens a room in this process, which has to be its owner. */
  async run(opening: Opening): Promise<ArenaRoom> {
    const { roomId } = await matchMaker.handleCreateRoom(ARENA, opening);
    return matchMaker.getLocalRoomById(roomId) as ArenaRoom;
  }

  /** Nothing if no process is running that room. */
  async doorOf(roomId: string): Promise<Door | undefined> {
    const listing = (await this.ask(() => matchMaker.findRoomsByIds([roomId]))).get(roomId);
    return listing?.name === ARENA ? (listing.metadata as Door) : undefined;
  }

  isFull({ id }: Door): boolean {
    return matchMaker.getLocalRoomById(id)?.hasReachedMaxClients() ?? false;
  }

  /** Every room that answers, whoever may see it. */
  async list(): Promise<RoomSummary[]> {
    const rooms = await this.ask(() => matchMaker.query({ name: ARENA }, { createdAt: 1 }));
    const summaries = rooms.map(({ roomId }) =>
      matchMaker.remoteRoomCall<ArenaRoom, 'summary'>(roomId, 'summary', []).catch(() => []),
    );
    return (await Promise.all(summaries)).flat();
  }

  /** The one way in which a host reaches a room. A refusal is an `InputError`. */
  async order<Kind extends OrderKind>(room: string, kind: Kind, ...details: OrderOf<Kind>) {
    this.checkReach();
    const patience = SLOW_ORDERS.includes(kind) ? SLOW_ORDER_PATIENCE_MS : ORDER_PATIENCE_MS;
    const reply = await matchMaker
      .remoteRoomCall<ArenaRoom, 'obey'>(room, 'obey', [kind, details[0]], patience)
      .catch((err: unknown) => {
        this.log.error({ err, room }, `An order to ${kind} was not confirmed`);
        throw new Denial(503, UNCONFIRMED);
      });
    if ('refusal' in reply) throw new InputError(reply.refusal);
    return reply.answer as AnswerTo<Kind>;
  }

  /** Takes over a request for a WebSocket. If the room is another process's, a relay seats it. */
  admit(request: IncomingMessage, head: Buffer, { id, lease }: Door, seat: Seat): void {
    this.transport.admit(request, head, async () => {
      const elsewhere = lease && !matchMaker.getLocalRoomById(id);
      const listing = await (elsewhere ? this.relayOf(lease) : matchMaker.getRoomById(id));
      return matchMaker.reserveSeatFor(listing, seat);
    });
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.colyseus.gracefullyShutdown(false);
  }

  private ask<T>(question: () => Promise<T>): Promise<T> {
    return this.backplane?.whileReachable(question) ?? question();
  }

  private relayOf(lease: Lease): Promise<IRoomCache> {
    const key = `${lease.room} ${lease.epoch}`;
    let relay = this.relays.get(key);
    if (!relay) {
      // By then its successor may be there.
      const closed = () => this.relays.get(key) === relay && this.relays.delete(key);
      const opening: RelayOpening = { lease, log: this.log, closed };
      this.relays.set(key, (relay = matchMaker.handleCreateRoom(RELAY, opening)));
    }
    return relay;
  }
}
