import type { Presence } from '@colyseus/core';
import type { Reply } from '../../../shared/room/refusals.ts';
import { newId } from '../../ids.ts';
import type { Outlet, Viewer } from '../../room/audience.ts';
import type { Credentials, ViewedRoom } from '../../room/room.ts';
import type { ViewerCommand } from '../../room/viewer-commands.ts';
import type { Lease } from '../../store/rooms/leases.ts';
import { type Packet, RelayChannel } from './channel.ts';
import { ownerTopic, supersedes, TAKEOVERS, type ToOwner, type ToRelay } from './protocol.ts';

/** A relay's end: it stands for a room that another process runs, and knows nothing of the game. */
export class RemoteRoom implements ViewedRoom {
  private channel: RelayChannel<ToOwner, ToRelay> | undefined;
  private count = 0;
  private readonly viewers = new Map<number, Viewer>();
  private readonly numbers = new Map<Viewer, number>();
  private readonly outlets = new Set<Outlet>();
  private readonly unanswered = new Map<number, (reply: Reply) => void>();

  /** `ended` is called when the channel breaks, or the room changes hands. */
  static async connect(presence: Presence, lease: Lease, ended: () => void): Promise<RemoteRoom> {
    const room = new RemoteRoom();
    const from = `relay:${newId()}`;
    await presence.subscribe(from, (packet: Packet) => room.channel?.receive(packet));
    await presence.subscribe(TAKEOVERS, (taken: Lease) => {
      if (supersedes(taken, lease)) room.end();
    });
    const hear = (message: ToRelay) => room.hear(message);
    room.channel = new RelayChannel({ presence, from, to: ownerTopic(lease), hear, ended });
    return room;
  }

  join(viewer: Viewer, credentials: Credentials): Promise<void> {
    const number = this.count++;
    this.viewers.set(number, viewer);
    this.numbers.set(viewer, number);
    this.outlets.add(viewer.outlet);
    this.channel?.send({ kind: 'join', viewer: number, credentials });
    return Promise.resolve();
  }

  /** If the channel ends first there is no answer, so the page asks again and is not misled. */
  handle(viewer: Viewer, command: ViewerCommand): Promise<Reply> {
    const request = this.count++;
    this.channel?.send({
      kind: 'command',
      viewer: this.numbers.get(viewer) ?? -1,
      request,
      command,
    });
    return new Promise((resolve) => this.unanswered.set(request, resolve));
  }

  leave(viewer: Viewer): void {
    const number = this.numbers.get(viewer) ?? -1;
    this.viewers.delete(number);
    this.numbers.delete(viewer);
    this.channel?.send({ kind: 'leave', viewer: number });
  }

  end(): void {
    this.channel?.end();
  }

  private hear(message: ToRelay): void {
    switch (message.kind) {
      case 'broadcast':
        return this.outlets.forEach((outlet) => outlet.broadcast(message.messages));
      case 'send':
        return this.viewers.get(message.viewer)?.send(message.messages);
      case 'close':
        return this.viewers.get(message.viewer)?.close();
      case 'reply':
        this.unanswered.get(message.request)?.(message.reply);
        this.unanswered.delete(message.request);
    }
  }
}
