import { once } from 'node:events';
import { Protocol } from '@colyseus/core';
import { WebSocket } from 'ws';

/** Takes a seat on a real socket and decodes nothing, so that thousands fit in one process. */
export async function spectate(port: number, roomId: string) {
  const reply = await fetch(`http://127.0.0.1:${port}/matchmake/joinById/${roomId}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: '{}',
  });
  if (!reply.ok) throw new Error(`No seat in ${roomId}: ${await reply.text()}`);
  const { processId, sessionId } = await reply.json();

  const socket = new WebSocket(
    `ws://127.0.0.1:${port}/${processId}/${roomId}?sessionId=${sessionId}`,
  );
  const [[upgrade]] = await Promise.all([once(socket, 'upgrade'), once(socket, 'message')]);
  socket.send(Uint8Array.of(Protocol.JOIN_ROOM));

  return {
    /** All that the server has written so far, WebSocket framing included. */
    async bytesReceived(): Promise<number> {
      if (socket.readyState !== WebSocket.OPEN) throw new Error(`${roomId} dropped a spectator`);
      socket.ping();
      await once(socket, 'pong');
      return upgrade.socket.bytesRead;
    },
    leave: () => socket.terminate(),
  };
}
