import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener } from 'node:http';
import { type AddressInfo, Server as NetServer } from 'node:net';
import type { Duplex } from 'node:stream';
import { InputError } from '../../../shared/input-error.ts';
import type { Config } from '../../config.ts';
import { connectionLimit } from './connection-limit.ts';

const CAUSES: Record<string, string> = {
  EADDRINUSE: 'the port is already in use. Choose another with --port or PORT',
  EACCES: 'this user may not open that port. Choose another with --port or PORT',
  EADDRNOTAVAIL: 'HOST is not an address of this machine',
  ENOTFOUND: 'HOST is not a known name',
};

/** A request that dribbles in is cut off. The rest outlasts the minute that proxies keep a line. */
const TIMEOUTS_MS = {
  connectionsCheckingInterval: 5000,
  headersTimeout: 15_000,
  requestTimeout: 30_000,
  keepAliveTimeout: 65_000,
};
/** Connections that may wait to be accepted, as when a streamer has just shown the link. */
const BACKLOG = 4096;
/** For each address: a hall of 1,000 with a socket each, and the six lines that a browser keeps. */
const MAX_CONNECTIONS = 7000;

type UpgradeListener = (request: IncomingMessage, socket: Duplex, head: Buffer) => void;

export interface Listener extends AsyncDisposable {
  port: number;
  /** Listens at another address from now on, on the same port. Open connections stay. */
  moveTo(host: string): Promise<void>;
  /** Until this is called, every request is told to try again. */
  serve(app: RequestListener, upgrade: UpgradeListener): void;
}

export async function listen(
  { host, port, trustProxy }: Config,
  maxConnections = MAX_CONNECTIONS,
): Promise<Listener> {
  let answer: RequestListener = (_, response) =>
    response.writeHead(503, { 'Retry-After': 1 }).end();
  const server = createServer(TIMEOUTS_MS, (request, response) => answer(request, response));
  // Behind a proxy every connection is the proxy's, and only it can tell whose they are.
  if (trustProxy === 0) {
    const hasRoom = connectionLimit(maxConnections);
    server.on('connection', (socket) => {
      if (!hasRoom(socket.remoteAddress ?? '', socket)) socket.destroy();
    });
  }
  const open = (at: string, on: number) =>
    once(server.listen({ port: on, host: at, backlog: BACKLOG }), 'listening').catch(
      (error: NodeJS.ErrnoException) => {
        const why = CAUSES[error.code ?? ''] ?? error.message;
        throw new InputError(`Cannot listen on ${at}, port ${on}: ${why}.`, { cause: error });
      },
    );
  await open(host, port);
  const taken = (server.address() as AddressInfo).port;

  return {
    port: taken,
    async moveTo(to) {
      // The HTTP server's own `close` would also drop the connections that are idle.
      NetServer.prototype.close.call(server);
      await open(to, taken).catch(async (error: unknown) => {
        await open(host, taken);
        throw error;
      });
    },
    serve(app, upgrade) {
      answer = app;
      server.on('upgrade', upgrade);
    },
    async [Symbol.asyncDispose]() {
      server.removeAllListeners('upgrade');
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
