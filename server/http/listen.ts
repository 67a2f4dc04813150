import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError } from '../../shared/input-error.ts';
import type { Config } from '../config.ts';

const CAUSES: Record<string, string> = {
  EADDRINUSE: 'the port is already in use. Choose another with --port or PORT',
  EACCES: 'this user may not open that port. Choose another with --port or PORT',
  EADDRNOTAVAIL: 'HOST is not an address of this machine',
  ENOTFOUND: 'HOST is not a known name',
};

export interface Listener extends AsyncDisposable {
  server: Server;
  port: number;
  /** Until this is called, every request is told to try again. */
  serve(app: RequestListener): void;
}

export async function listen({ host, port }: Config): Promise<Listener> {
  let answer: RequestListener = (_, response) =>
    response.writeHead(503, { 'Retry-After': 1 }).end();
  const server = createServer((request, response) => answer(request, response));
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    const why = CAUSES[error.code ?? ''] ?? error.message;
    throw new InputError(`Cannot listen on ${host}, port ${port}: ${why}.`, { cause: error });
  });

  return {
    server,
    port: (server.address() as AddressInfo).port,
    serve: (app) => (answer = app),
    async [Symbol.asyncDispose]() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
