import { format } from 'node:util';
import { matchMaker, Server } from '@colyseus/core';
import { InputError } from '../../shared/input-error.ts';
import type { AnswerTo, OrderKind, OrderOf } from '../host/orders.ts';
import type { RoomRecord } from '../store/rooms.ts';
import { ArenaRoom, type RoomServices, type RoomSummary, type Seat } from './arena-room.ts';
import type { ArenaTransport } from './transport.ts';

export const ROOM_TYPE = 'arena';
/** A cancellation waits for the chances that are being worked out. */
const ORDER_PATIENCE_MS = 30_000;

/** A room's listing holds this, so that people are let in even while the store is down. */
type Door = Pick<RoomRecord, 'id' | 'invitation'>;

export interface Lobby extends AsyncDisposable {
  open(record: RoomRecord): Promise<void>;
  /** Every open room, whoever may see it. */
  list(): Promise<RoomSummary[]>;
  /** The one way in which a host reaches a room. A refusal is an `InputError`. */
  order<Kind extends OrderKind>(
    room: string,
    kind: Kind,
    ...details: OrderOf<Kind>
  ): Promise<AnswerTo<Kind>>;
  /** What the Colyseus SDK needs to open a socket. */
  reserve(
    room: string,
    seat: Seat,
    maySee: (room: Door) => boolean,
  ): Promise<object | 'no such room' | 'full'>;
}

/**
 * Colyseus's matchmaker, of which a process has one. Its own HTTP routes are never mounted: they
 * let any site create rooms, and read bodies of any size.
 */
export async function openLobby(transport: ArenaTransport, services: RoomServices): Promise<Lobby> {
  // What it reports is mostly the fault of a client, who must not be able to flood the log.
  const note = (...parts: unknown[]) => services.log.debug(format(...parts));
  const logger = { trace: note, debug: note, info: note, warn: note, error: note };
  const colyseus = new Server({ transport, logger, greet: false, gracefullyShutdown: false });
  colyseus.define(ROOM_TYPE, ArenaRoom, { services } as Parameters<ArenaRoom['onCreate']>[0]);
  await matchMaker.accept();

  return {
    async open(record) {
      await matchMaker.createRoom(ROOM_TYPE, { record });
    },
    async list() {
      const rooms = await matchMaker.query({ name: ROOM_TYPE });
      const summaries = rooms.map(({ roomId }) =>
        matchMaker.remoteRoomCall<ArenaRoom, 'summary'>(roomId, 'summary', []),
      );
      return Promise.all(summaries);
    },
    async order<Kind extends OrderKind>(room: string, kind: Kind, ...details: OrderOf<Kind>) {
      const reply = await matchMaker.remoteRoomCall<ArenaRoom, 'obey'>(
        room,
        'obey',
        [kind, details[0]],
        ORDER_PATIENCE_MS,
      );
      if ('refusal' in reply) throw new InputError(reply.refusal);
      return reply.answer as AnswerTo<Kind>;
    },
    async reserve(roomId, seat, maySee) {
      const [room] = await matchMaker.query({ roomId });
      const door = room?.metadata as Door;
      if (!room || !maySee(door)) return 'no such room';
      return matchMaker
        .reserveSeatFor(room, { ...seat, invitation: door.invitation })
        .catch(() => 'full' as const);
    },
    [Symbol.asyncDispose]: () => colyseus.gracefullyShutdown(false),
  };
}
