import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { defineRoom, defineServer, type Room } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';

/** A Colyseus server on a free loopback port, which pings as rarely as ours. */
export async function hostRooms(rooms: Record<string, new () => Room>) {
  const http = createServer();
  const server = defineServer({
    greet: false,
    gracefullyShutdown: false,
    transport: new WebSocketTransport({ server: http, pingInterval: 20_000 }),
    rooms: Object.fromEntries(
      Object.entries(rooms).map(([name, room]) => [name, defineRoom(room)]),
    ),
  });
  await server.listen(0, '127.0.0.1');
  return {
    port: (http.address() as AddressInfo).port,
    close: () => server.gracefullyShutdown(false),
  };
}
