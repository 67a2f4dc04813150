import { type Request, Router } from 'express';
import { z } from 'zod';
import type { Overview } from '../../../shared/api/console.ts';
import { InputError } from '../../../shared/input-error.ts';
import { webAddress } from '../../config.ts';
import { Denial } from '../../denial.ts';
import { isLoopback, networkLinks } from '../../host/addresses.ts';
import { newId } from '../../ids.ts';
import { LoadMeter } from '../../operations/load-meter.ts';
import { bodyOf } from './body.ts';
import { hostRoom } from './host-room.ts';
import { hostWeapons } from './host-weapons.ts';
import { addressOf } from './links.ts';
import { NO_REPLAY } from './refuse.ts';
import type { HttpServices } from './services.ts';
import { newRoom } from './settings-schema.ts';

const MAX_ROOMS = 500;

function readAddress(typed: string): string {
  const text = typed.trim();
  const { data } = webAddress.safeParse(text.includes('://') ? text : `http://${text}`);
  if (data) return data.href;
  throw new InputError('An address looks like 192.168.1.20:2567 or https://example.org/.');
}

/**
 * Whether a request came straight from this machine. In a container it arrives at the container's
 * own address, and perhaps another port, neither of which others can use.
 */
function isDirect({ socket, headers }: Request): boolean {
  const port = Number(/:(\d+)$/.exec(headers.host ?? '')?.[1] ?? 80);
  return isLoopback(socket.localAddress?.replace('::ffff:', '') ?? '') && port === socket.localPort;
}

/** All that only the host may do. Nothing of the kind is offered on a socket. */
export function host(services: HttpServices): Router {
  const { access, config, store, directory, network, startRoom, checkHealth } = services;
  const meter = new LoadMeter();
  const router = Router();
  router.use(access.hostOnly);

  router.post('/session', (_, response) => {
    access.signIn(response);
    response.json({});
  });
  router.delete('/session', (_, response) => {
    access.signOut(response);
    response.json({});
  });

  router.get('/', async (request, response) => {
    const askedAt = performance.now();
    const records = await store.listRooms(undefined);
    const storeMs = performance.now() - askedAt;
    const [trouble, running] = await Promise.all([checkHealth(), directory.list().catch(() => [])]);
    const health = { storeMs, trouble, ...meter.read() };
    const answered = new Map(running.map((summary) => [summary.id, summary]));
    const direct = isDirect(request);
    response.json({
      // A room that is changing hands stays listed, or the console would turn to another.
      rooms: records.map(
        ({ id, settings: { name, visibility } }) =>
          answered.get(id) ?? { id, name, visibility, phase: null, spectators: 0 },
      ),
      health,
      address: await addressOf(services),
      addressIsFixed: config.publicUrl !== undefined,
      guesses: direct ? networkLinks(network.host, request.socket.localPort ?? config.port) : [],
      indirect: !direct,
      network: network.state,
      betSeconds: config.betSeconds,
    } satisfies Overview);
  });

  router.put('/address', async (request, response) => {
    const { address } = bodyOf(request, z.object({ address: z.string() }));
    if (config.publicUrl) throw new InputError('ARENA_PUBLIC_URL sets the address of this server.');
    await store.saveAddress(readAddress(address));
    response.json({});
  });

  router.put('/network', async (request, response) => {
    await network.set(bodyOf(request, z.object({ open: z.boolean() })).open);
    response.json({});
  });

  router.delete('/matches/:id', async ({ params: { id } }, response) => {
    directory.checkReach();
    const [room, deleted] = await Promise.all([store.roomOfMatch(id), store.deleteReplay(id)]);
    // Even if it was gone, since the room may not have heard of an earlier try.
    if (room) await directory.dropDeletedReplays(room.id);
    if (!deleted) throw new Denial(404, NO_REPLAY);
    response.json({});
  });

  router.post('/rooms', async (request, response) => {
    const settings = bodyOf(request, newRoom);
    if ((await store.listRooms(undefined)).length >= MAX_ROOMS) {
      throw new InputError(`There can be ${MAX_ROOMS} rooms at most. Close one first.`);
    }
    directory.checkReach();
    const record = await store.openRoom({ id: newId(), ...settings });
    await startRoom(record);
    response.status(201).json(record);
  });

  return router.use('/rooms', hostRoom(services)).use('/weapons', hostWeapons(services));
}
