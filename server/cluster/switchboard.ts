// The owner's end of its relays, where each of their viewers looks like one more socket.
import { Writable } from 'node:stream';
import type { Presence } from '@colyseus/core';
import type { Viewer } from '../sockets/audience.ts';
import type { Usher } from '../sockets/seating-room.ts';
import type { Lease } from '../store/leases.ts';
import { Line, type Packet } from './line.ts';
import { ownerChannel, type ToOwner, type ToRelay } from './relay-protocol.ts';

function writerTo(write: (bytes: Buffer) => void, destroy?: () => void): Writable {
  return new Writable({
    write(bytes: Buffer, _, done) {
      write(bytes);
      done();
    },
    destroy(_, done) {
      destroy?.();
      done();
    },
  });
}

function connect(presence: Presence, from: string, to: string, usher: Usher, ended: () => void) {
  const viewers = new Map<number, Viewer>();
  const line = new Line<ToRelay, ToOwner>({
    presence,
    from,
    to,
    hear,
    ended() {
      for (const socket of viewers.values()) usher.leave(socket);
      ended();
    },
  });
  const relay = writerTo((bytes) => line.send({ kind: 'all', bytes }));

  function hear(message: ToOwner): void {
    const { viewer } = message;
    if (message.kind === 'join') {
      const socket = writerTo(
        (bytes) => line.send({ kind: 'one', viewer, bytes }),
        () => line.send({ kind: 'drop', viewer }),
      );
      viewers.set(viewer, Object.assign(socket, { relay }));
      return usher.welcome(socket, message.seat);
    }
    const socket = viewers.get(viewer);
    if (!socket) return;
    if (message.kind === 'leave') {
      viewers.delete(viewer);
      return usher.leave(socket);
    }
    const { request, type, payload } = message;
    void usher
      .answer(socket, type, payload)
      .then((reply) => line.send({ kind: 'reply', request, reply }));
  }
  return line;
}

/** Listens for as long as the room's `presence` lasts. Gives what ends every line. */
export async function serveRelays(presence: Presence, lease: Lease, usher: Usher) {
  const channel = ownerChannel(lease);
  const lines = new Map<string, Line<ToRelay, ToOwner>>();
  await presence.subscribe(channel, (packet: Packet) => {
    const { from, number } = packet;
    if (number === 0) {
      const ended = () => lines.delete(from);
      lines.set(from, connect(presence, channel, from, usher, ended));
    }
    lines.get(from)?.receive(packet);
  });
  return (): void => lines.forEach((line) => line.end());
}
