// The owner's end of its relays. Each is one outlet of the room, with viewers of its own.
import type { Presence } from '@colyseus/core';
import type { Outlet, Viewer } from '../../room/audience.ts';
import type { ViewedRoom } from '../../room/room.ts';
import type { Lease } from '../../store/rooms/leases.ts';
import { type Packet, RelayChannel } from './channel.ts';
import { ownerTopic, type ToOwner, type ToRelay } from './protocol.ts';

function connect(
  presence: Presence,
  from: string,
  to: string,
  room: ViewedRoom,
  ended: () => void,
) {
  const viewers = new Map<number, Viewer>();
  const outlet: Outlet = { broadcast: (messages) => channel.send({ kind: 'broadcast', messages }) };
  const channel = new RelayChannel<ToRelay, ToOwner>({
    presence,
    from,
    to,
    hear,
    ended() {
      for (const viewer of viewers.values()) room.leave(viewer);
      ended();
    },
  });

  function hear(message: ToOwner): void {
    const number = message.viewer;
    if (message.kind === 'join') {
      const joining: Viewer = {
        outlet,
        send: (messages) => channel.send({ kind: 'send', viewer: number, messages }),
        close: () => channel.send({ kind: 'close', viewer: number }),
      };
      viewers.set(number, joining);
      return void room.join(joining, message.credentials).catch(() => joining.close());
    }
    const viewer = viewers.get(number);
    if (!viewer) return;
    if (message.kind === 'leave') {
      viewers.delete(number);
      return room.leave(viewer);
    }
    const { request, command } = message;
    void room
      .handle(viewer, command)
      .then((reply) => channel.send({ kind: 'reply', request, reply }));
  }
  return channel;
}

/** Listens for as long as `presence` lasts. Gives what ends every channel. */
export async function serveRelays(presence: Presence, lease: Lease, room: ViewedRoom) {
  const topic = ownerTopic(lease);
  const channels = new Map<string, RelayChannel<ToRelay, ToOwner>>();
  await presence.subscribe(topic, (packet: Packet) => {
    const { from, number } = packet;
    if (number === 0)
      channels.set(
        from,
        connect(presence, topic, from, room, () => channels.delete(from)),
      );
    channels.get(from)?.receive(packet);
  });
  return (): void => channels.forEach((channel) => channel.end());
}
