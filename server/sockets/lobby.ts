import { format } from 'node:util';
import { matchMaker, Server } from '@colyseus/core';
import type { RoomList } from '../../shared/protocol.ts';
import type { RoomRecord } from '../store/rooms.ts';
import { ArenaRoom, type RoomServices, type Seat } from './arena-room.ts';
import type { ArenaTransport } from './transport.ts';

export const ROOM_TYPE = 'arena';

export interface Lobby extends AsyncDisposable {
  open(record: RoomRecord): Promise<void>;
  list(): Promise<RoomList>;
  /** What the Colyseus SDK needs to open a socket. */
  reserve(room: string, seat: Seat): Promise<object | 'no such room' | 'full'>;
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
      return { rooms: await Promise.all(summaries) };
    },
    async reserve(roomId, seat) {
      const [room] = await matchMaker.query({ roomId });
      if (!room) return 'no such room';
      return matchMaker.reserveSeatFor(room, seat).catch(() => 'full' as const);
    },
    [Symbol.asyncDispose]: () => colyseus.gracefullyShutdown(false),
  };
}
