// Every way round Colyseus is in this file, each with its reason. docs/architecture.md has the figures.
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import {
  type Client,
  ClientState,
  createAuthContext,
  getMessageBytes,
  type matchMaker,
  Protocol,
} from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { RateLimiter } from 'limiter';
import { WebSocket } from 'ws';
import { Channel } from '../../../shared/room/protocol.ts';
import { newId } from '../../ids.ts';
import type { Message, Outlet, Viewer } from '../../room/audience.ts';

const MAX_MESSAGE_BYTES = 4096;
/** Counted over many seconds, since a connection that has stalled delivers its messages all at once. */
const MESSAGE_LIMIT = { tokensPerInterval: 600, interval: 15_000 };
/** A viewer this far behind is dropped. Their page joins again, and starts from a keyframe. */
export const MAX_UNREAD_BYTES = 512 * 1024;
/** A larger crowd is written to in several turns, between which other rooms are served. */
export const WRITES_A_TURN = 500;
/** Each ping is a write for every viewer, so they are kept rare. */
export const PING_MS = 20_000;
const MAX_UNANSWERED_PINGS = 2;
/** How long a socket that is being closed has to take what it has been sent. */
const LAST_WORDS_MS = 3000;

class ViewerSocket extends WebSocket {
  /** What lies beneath. Nothing is compressed, so frames written here fall between ws's own. */
  stream!: Duplex;
  /** Colyseus sets it to 0 at each answer. */
  pingCount = 0;
  private readonly limiter = new RateLimiter(MESSAGE_LIMIT);

  /** Each on its own timer. Colyseus would ping all at once, which stalls every room. */
  keepPinging(): void {
    const ping = () => (this.pingCount++ < MAX_UNANSWERED_PINGS ? this.ping() : this.terminate());
    const timer = setInterval(ping, PING_MS).unref();
    this.once('close', () => clearInterval(timer));
  }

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

/**
 * What the SDK is told in place of a reservation. A real one would tie its socket to this process,
 * and could be held by a client that never comes.
 */
export const promiseOfSeat = (roomId: string): matchMaker.ISeatReservation => ({
  name: 'arena',
  processId: 'socket',
  roomId,
  sessionId: newId(),
});

/** Takes the sockets that the site's own HTTP server hands it. */
export class ArenaTransport extends WebSocketTransport {
  constructor() {
    super({
      noServer: true,
      WebSocket: ViewerSocket as typeof WebSocket,
      maxPayload: MAX_MESSAGE_BYTES,
    });
  }

  get sockets(): number {
    return this.wss.clients.size;
  }

  override listen(_port: number, _host?: string, _backlog?: number, listening?: () => void): this {
    listening?.();
    return this;
  }

  /** Colyseus's HTTP routes are not mounted: they let any site create rooms, and read bodies of any size. */
  override bindRouter(): void {}

  /** Finishes the handshake, and only then has the matchmaker reserve a seat. */
  accept(
    request: IncomingMessage,
    head: Buffer,
    reserve: () => Promise<matchMaker.ISeatReservation>,
  ): void {
    this.wss.handleUpgrade(request, request.socket, head, (upgraded) => {
      const socket = upgraded as ViewerSocket;
      socket.stream = request.socket;
      socket.keepPinging();
      socket.on('error', () => socket.terminate());
      reserve()
        .then(async ({ processId, roomId, sessionId }) => {
          if (socket.readyState !== WebSocket.OPEN) return;
          const url = new URL(`ws://arena/${processId}/${roomId}?sessionId=${sessionId}`);
          const context = createAuthContext({ headers: {} });
          await this.onConnection(socket, request, {
            url,
            context,
          });
        })
        .catch(() => socket.terminate());
    });
  }

  /** Does not wait for goodbyes, which a dead connection would never say. */
  override shutdown(): void {
    for (const socket of this.wss.clients) socket.terminate();
    super.shutdown();
  }
}

export const streamOf = (client: Client): Duplex => (client.ref as ViewerSocket).stream;

/** A client hears nothing until it has acknowledged its join, and Colyseus has no hook for that. */
export function whenListening(client: Client, act: () => void): void {
  client.ref.once('message', () =>
    queueMicrotask(() =>
      client.state === ClientState.JOINED ? act() : streamOf(client).destroy(),
    ),
  );
}

/**
 * One room's sockets. Colyseus's `broadcast` frames and writes each message for each client, where
 * this frames all of a turn's messages once and makes one write to each.
 */
export class Sockets implements Outlet {
  private readonly greeted = new Set<Duplex>();
  /** Broadcasts that have yet to reach everyone, oldest first. */
  private readonly unfinished: { bytes: Uint8Array; waiting: Set<Duplex> }[] = [];

  viewerAt(stream: Duplex): Viewer {
    stream.once('close', () => this.greeted.delete(stream));
    return {
      outlet: this,
      send: (messages) => {
        this.catchUp(stream);
        if (stream.writable) this.greeted.add(stream);
        write(stream, frame(messages));
      },
      close() {
        stream.end(() => stream.destroy());
        setTimeout(() => stream.destroy(), LAST_WORDS_MS).unref();
      },
    };
  }

  broadcast(messages: readonly Message[]): void {
    const bytes = frame(messages);
    if (this.unfinished.length === 0 && this.greeted.size <= WRITES_A_TURN) {
      for (const stream of this.greeted) write(stream, bytes);
    } else if (this.unfinished.push({ bytes, waiting: new Set(this.greeted) }) === 1)
      void this.writeInTurns();
  }

  private async writeInTurns(): Promise<void> {
    for (let oldest = this.unfinished[0]; oldest; oldest = this.unfinished[0]) {
      let writes = 0;
      for (const stream of oldest.waiting) {
        this.catchUp(stream);
        if (++writes % WRITES_A_TURN === 0) await setImmediate();
      }
      this.unfinished.shift();
    }
  }

  /** Gives one socket all the broadcasts that it has yet to get, in one write. */
  private catchUp(stream: Duplex): void {
    const due = this.unfinished
      .filter(({ waiting }) => waiting.delete(stream))
      .map(({ bytes }) => bytes);
    if (due[0]) write(stream, due.length === 1 ? due[0] : Buffer.concat(due));
  }
}

function write(stream: Duplex, bytes: Uint8Array): void {
  if (stream.writableLength > MAX_UNREAD_BYTES) stream.destroy();
  else if (stream.writable) stream.write(bytes);
}

const FINAL_BINARY_FRAME = 0x82;
const LENGTH_IN_2_BYTES = 126;
const LENGTH_IN_8_BYTES = 127;

/**
 * Messages as they go on the wire, WebSocket headers and all (RFC 6455, section 5.2). A server's
 * frames are not masked, so the same bytes serve every viewer.
 */
export function frame(messages: readonly Message[]): Buffer {
  return Buffer.concat(
    messages.flatMap((message) => {
      const payload =
        message instanceof Uint8Array
          ? getMessageBytes.raw(Protocol.ROOM_DATA_BYTES, Channel.batch, undefined, message)
          : getMessageBytes.raw(Protocol.ROOM_DATA, Channel.notice, message);
      return [headerFor(payload.length), payload];
    }),
  );
}

function headerFor(length: number): Buffer {
  if (length < LENGTH_IN_2_BYTES) return Buffer.of(FINAL_BINARY_FRAME, length);
  const short = length <= 0xffff;
  const header = Buffer.alloc(short ? 4 : 10);
  header.set([FINAL_BINARY_FRAME, short ? LENGTH_IN_2_BYTES : LENGTH_IN_8_BYTES]);
  if (short) header.writeUInt16BE(length, 2);
  else header.writeBigUInt64BE(BigInt(length), 2);
  return header;
}
