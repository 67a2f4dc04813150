import { once } from 'node:events';
import { Protocol } from '@colyseus/core';
import { pack, unpackMultiple } from 'msgpackr';
import { WebSocket } from 'ws';
import type { Requests } from '../../../shared/room/protocol.ts';
import type { Reply } from '../../../shared/room/refusals.ts';

const JOINING_AT_ONCE = 50;
let seated = 0;

/** Takes a seat on a real socket and decodes only replies, so that thousands fit in one process. */
export async function spectate(port: number, roomId: string, cookie = '') {
  // A server that trusts its proxy takes each thousand for another hall.
  const headers = { cookie, 'x-forwarded-for': `10.0.0.${Math.floor(seated++ / 1000) % 256}` };
  const reply = await fetch(`http://127.0.0.1:${port}/matchmake/joinById/${roomId}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: '{}',
  });
  if (!reply.ok) throw new Error(`No seat in ${roomId}: ${await reply.text()}`);
  const { processId, sessionId } = await reply.json();

  const socket = new WebSocket(
    `ws://127.0.0.1:${port}/${processId}/${roomId}?sessionId=${sessionId}`,
    { headers },
  );
  const [[upgrade]] = await Promise.all([once(socket, 'upgrade'), once(socket, 'message')]);
  socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
  // A guest may ask for nothing until they are welcomed.
  if (cookie) await once(socket, 'message');

  return {
    /** All that the server has written so far, WebSocket framing included. */
    async bytesReceived(): Promise<number> {
      if (socket.readyState !== WebSocket.OPEN) throw new Error(`${roomId} dropped a spectator`);
      socket.ping();
      await once(socket, 'pong');
      return upgrade.socket.bytesRead;
    },
    /** One at a time. */
    request<K extends keyof Requests>(type: K, payload: Requests[K]): Promise<Reply> {
      socket.send(
        Buffer.concat([Protocol.ROOM_REQUEST, 1, type, payload].map((part) => pack(part))),
      );
      return new Promise((resolve) => {
        socket.on('message', function hear(bytes: Buffer) {
          if (bytes[0] !== Protocol.ROOM_RESPONSE) return;
          socket.off('message', hear);
          resolve(unpackMultiple(bytes).at(-1));
        });
      });
    },
    /** Resolves once the server has sent a message with this text in it. */
    hears: (text: string) =>
      new Promise<void>((resolve) => {
        socket.on('message', function hear(bytes: Buffer) {
          if (!bytes.includes(text)) return;
          socket.off('message', hear);
          resolve();
        });
      }),
    leave: () => socket.terminate(),
  };
}

export type Spectator = Awaited<ReturnType<typeof spectate>>;

/** With cookies, its members are those guests. */
export async function seatCrowd(
  { port, roomIds, cookies = [] }: { port: number; roomIds: string[]; cookies?: string[] },
  perRoom: number,
) {
  const seats = roomIds.flatMap((roomId) => Array<string>(perRoom).fill(roomId));
  const members: Spectator[] = [];
  while (seats.length > 0) {
    const joining = seats
      .splice(0, JOINING_AT_ONCE)
      .map((roomId, i) => spectate(port, roomId, cookies[members.length + i]));
    members.push(...(await Promise.all(joining)));
  }
  return {
    members,
    /** Fails if the server lightened its load by dropping anyone. */
    callRoll: () => Promise.all(members.map((spectator) => spectator.bytesReceived())),
    [Symbol.dispose]: () => members.forEach((spectator) => spectator.leave()),
  };
}
