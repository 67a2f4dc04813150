import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Client, matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { RateLimiter } from 'limiter';
import { WebSocket } from 'ws';
import { MAX_UNREAD_BYTES } from './audience.ts';

const MAX_MESSAGE_BYTES = 4096;
/** Counted over many seconds, since a line that has stalled delivers its messages all at once. */
export const MESSAGE_LIMIT = { tokensPerInterval: 600, interval: 15_000 };
/** Each ping is a write for every viewer, so they are kept rare. */
const PING_MS = 20_000;
const MAX_UNANSWERED_PINGS = 2;

class ViewerSocket extends WebSocket {
  /** What lies beneath. Nothing is compressed, so frames written here fall between ws's own. */
  stream!: Duplex;
  private readonly limiter = new RateLimiter(MESSAGE_LIMIT);

  override emit(event: string | symbol, ...args: unknown[]): boolean {
    if (event !== 'message') return super.emit(event, ...args);
    // Messages are answered, and answers would pile up for a client that does not read.
    if (this.stream.writableLength > MAX_UNREAD_BYTES || !this.limiter.tryRemoveTokens(1)) {
      this.terminate();
      return true;
    }
    try {
      return super.emit(event, ...args);
    } catch {
      // A long unknown message type makes Colyseus throw here, which would end the process.
      this.terminate();
      return true;
    }
  }
}

export const streamOf = (client: Client): Duplex => (client.ref as ViewerSocket).stream;

/** Colyseus's WebSocket transport, without its HTTP routes. */
export class ArenaTransport extends WebSocketTransport {
  constructor() {
    super({
      noServer: true,
      WebSocket: ViewerSocket as typeof WebSocket,
      maxPayload: MAX_MESSAGE_BYTES,
    });
    this.autoTerminateUnresponsiveClients(PING_MS, MAX_UNANSWERED_PINGS);
  }

  get sockets(): number {
    return this.wss.clients.size;
  }

  /** Finishes the handshake first, so that no seat is ever held for a socket that does not come. */
  admit(
    request: IncomingMessage,
    head: Buffer,
    reserve: () => Promise<matchMaker.ISeatReservation>,
  ): void {
    this.wss.handleUpgrade(request, request.socket, head, (socket) => {
      (socket as ViewerSocket).stream = request.socket;
      socket.on('error', () => socket.terminate());
      reserve().then(
        ({ processId, roomId, sessionId }) => {
          request.url = `/${processId}/${roomId}?sessionId=${sessionId}`;
          if (socket.readyState === WebSocket.OPEN) this.wss.emit('connection', socket, request);
        },
        () => socket.terminate(),
      );
    });
  }

  /** Does not wait for goodbyes, which a dead line would never say. */
  override shutdown(): void {
    clearInterval(this.pingInterval);
    for (const socket of this.wss.clients) socket.terminate();
    super.shutdown();
  }
}
