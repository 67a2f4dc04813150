import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { ipKeyGenerator, MemoryStore, type Options } from 'express-rate-limit';
import proxyAddress from 'proxy-addr';
import { hashOf } from '../../ids.ts';
import { connectionLimit } from './connection-limit.ts';
import { secretIn } from './guest-cookie.ts';
import { isOwnOrigin } from './origin.ts';
import { MINUTE_MS } from './rate-limit.ts';
import type { HttpServices } from './services.ts';

// For each address, with room for a whole hall behind one router.
export const MAX_JOINS_A_MINUTE = 3000;
export const MAX_OPEN_SOCKETS = 2500;

/** The Colyseus SDK asks for PROCESS/ROOM?sessionId=, of which only the room matters here. */
const SOCKET_PATH = /\/[\w-]+\/([\w-]+)\?sessionId=[\w-]+$/;

/**
 * Answers requests for a WebSocket. Each is judged by its own cookies, so any process can take any
 * socket, and a proxy need not send it to where the page asked for its seat.
 */
export function upgrade({ config, access, directory }: HttpServices) {
  const joins = new MemoryStore();
  joins.init({ windowMs: MINUTE_MS } as Options);
  const hasRoom = connectionLimit(MAX_OPEN_SOCKETS);

  async function withinLimits(request: IncomingMessage): Promise<boolean> {
    const address = proxyAddress(request, (_, hop) => hop < config.trustProxy);
    if (!hasRoom(address, request.socket)) return false;
    return (await joins.increment(ipKeyGenerator(address))).totalHits <= MAX_JOINS_A_MINUTE;
  }

  async function admit(request: IncomingMessage, head: Buffer): Promise<boolean> {
    const room = SOCKET_PATH.exec(request.url ?? '')?.[1];
    if (!room || !isOwnOrigin(request, config) || !(await withinLimits(request))) return false;
    // Cookies alone count here, or a socket would be a way round the limit on guessing the token.
    delete request.headers.authorization;
    const listing = await directory.listingOf(room);
    if (!listing || !access.maySee(request, listing)) return false;
    const secret = secretIn(request);
    const credentials = { secretHash: secret && hashOf(secret), invitation: listing.invitation };
    directory.connect(request, head, listing, credentials);
    return true;
  }

  return (request: IncomingMessage, socket: Duplex, head: Buffer): void => {
    const refuse = () => void socket.destroy();
    socket.on('error', refuse);
    admit(request, head).then((admitted) => admitted || refuse(), refuse);
  };
}
