import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Client } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { WebSocket } from 'ws';

const MAX_MESSAGE_BYTES = 4096;
/** Each ping is a write for every viewer, so they are kept rare. Two unanswered end a socket. */
const PING_MS = 20_000;
/** Colyseus throws on a path that is not a URL, where nothing would catch it. */
const SEAT_PATH = /^(\/[\w.~-]+)+\?sessionId=[\w-]+$/;

class ViewerSocket extends WebSocket {
  /** What lies beneath. Nothing is compressed, so frames written here fall between ws's own. */
  stream!: Duplex;

  /** A long unknown message type makes Colyseus throw here, which would end the process. */
  override emit(event: string | symbol, ...args: unknown[]): boolean {
    if (event !== 'message') return super.emit(event, ...args);
    try {
      return super.emit(event, ...args);
    } catch {
      this.terminate();
      return true;
    }
  }
}

export const streamOf = (client: Client): Duplex => (client.ref as ViewerSocket).stream;

/** Colyseus's WebSocket transport, without its HTTP routes. */
export class ArenaTransport extends WebSocketTransport {
  constructor(server: Server, isOwnOrigin: (request: IncomingMessage) => boolean) {
    super({
      noServer: true,
      WebSocket: ViewerSocket as typeof WebSocket,
      maxPayload: MAX_MESSAGE_BYTES,
      pingInterval: PING_MS,
    });
    this.wss.prependListener('connection', (socket: ViewerSocket, request: IncomingMessage) => {
      socket.stream = request.socket;
    });
    this.attachToServer(server, {
      filter(request) {
        const welcome = SEAT_PATH.test(request.url ?? '') && isOwnOrigin(request);
        if (!welcome) request.socket.destroy();
        return welcome;
      },
    });
  }

  /** Does not wait for goodbyes, which a dead line would never say. */
  override shutdown(): void {
    for (const socket of this.wss.clients) socket.terminate();
    super.shutdown();
  }
}
