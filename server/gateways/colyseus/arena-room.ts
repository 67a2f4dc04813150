import { type Client, Room as ColyseusRoom } from '@colyseus/core';
import type { Logger } from 'pino';
import type { Viewer } from '../../room/audience.ts';
import type { HostCommand, HostReply } from '../../room/host-commands.ts';
import { type Credentials, HOST, type Room, type ViewedRoom } from '../../room/room.ts';
import { COMMAND_TYPES, parseCommand } from '../../room/viewer-commands.ts';
import type { Lease } from '../../store/rooms/leases.ts';
import type { RoomRecord } from '../../store/rooms/rooms.ts';
import { type StreamCall, StreamGateway } from '../chat/stream-gateway.ts';
import { serveRelays } from '../relay/hub.ts';
import { RemoteRoom } from '../relay/remote-room.ts';
import { Sockets, streamOf, whenListening } from './transport.ts';

/** What the matchmaker holds of a room, so that people are let in even while the store is down. */
export interface RoomListing extends Pick<RoomRecord, 'id' | 'invitation'> {
  /** Only in a cluster. */
  lease?: Lease;
}

/** Turns sockets into viewers and their messages into commands. It has no schema state. */
abstract class SocketRoom extends ColyseusRoom {
  override maxClients = 10_000;
  /** There is no state to patch, but switching this off would start a faster timer. */
  override patchRate = 60_000;
  /** In seconds. A seat is reserved only for a socket that is already open. */
  override seatReservationTimeout = 2;

  private readonly sockets = new Sockets();
  private readonly viewers = new WeakMap<Client, Viewer>();
  private target: ViewedRoom | undefined;
  private log!: Logger;

  protected serve(target: ViewedRoom, log: Logger): void {
    this.target = target;
    this.log = log;
    for (const type of COMMAND_TYPES) {
      this.onMessage(type, (client: Client, payload: unknown): unknown => {
        const [viewer, command] = [this.viewers.get(client), parseCommand(type, payload)];
        if (!command) return 'malformed';
        return viewer ? target.handle(viewer, command) : 'anonymous';
      });
    }
  }

  /** Sends everyone away, and any whose seat is confirmed later, whom Colyseus would wait for. */
  protected stopServing(): void {
    this.target = undefined;
    for (const client of this.clients) this.viewers.get(client)?.close();
  }

  override onJoin(client: Client, credentials: Credentials): void {
    const stream = streamOf(client);
    if (!this.target) return void stream.destroy();
    whenListening(client, () => {
      if (!this.target) return void stream.destroy();
      const viewer = this.sockets.viewerAt(stream);
      this.viewers.set(client, viewer);
      this.target.join(viewer, credentials).catch((error: unknown) => {
        this.log.error(error, 'A viewer could not be welcomed');
        viewer.close();
      });
    });
  }

  override onLeave(client: Client): void {
    const viewer = this.viewers.get(client);
    if (viewer) this.target?.leave(viewer);
  }

  override onUncaughtException(error: Error, during: string): void {
    this.log?.error(error, `The room failed in ${during}`);
  }
}

/** Stands before a room in the process that runs it. */
export class ArenaRoom extends SocketRoom {
  override autoDispose = false;
  private room!: Room;
  private stream!: StreamGateway;

  override async onCreate({
    room,
    lease,
    twitchAt,
  }: {
    room: Room;
    lease?: Lease;
    twitchAt?: string;
  }): Promise<void> {
    const list = ({ id, invitation }: RoomRecord) =>
      this.setMetadata({ id, invitation, lease } satisfies RoomListing);
    this.roomId = room.id;
    this.room = room;
    this.stream = new StreamGateway(room, twitchAt);
    this.serve(room, room.services.log);
    const dropRelays = lease && (await serveRelays(this.presence, lease, room));
    await list(room.crowd.record);
    room.watch({
      // Listing waits out an outage of Redis, which no other change should have to.
      changed: async (record) => {
        if (record.invitation !== (this.metadata as RoomListing).invitation) await list(record);
      },
      closed: async () => {
        dropRelays?.();
        this.stream.close();
        const gone = this.disconnect();
        this.stopServing();
        await gone;
      },
    });
    await this.stream.open();
  }

  /** Called through the matchmaker, from any process. */
  command(command: HostCommand): Promise<HostReply> {
    return this.room.handle(HOST, command);
  }

  /** Likewise, for the chat of its stream. */
  callStream(call: StreamCall, input: unknown): unknown {
    return this.stream[call](input as never);
  }
}

/** Stands before a room that another process runs. It closes with its last viewer, or with its channel. */
export class RelayRoom extends SocketRoom {
  private remote: RemoteRoom | undefined;

  override async onCreate({
    lease,
    log,
    ended,
  }: {
    lease: Lease;
    log: Logger;
    ended: () => void;
  }): Promise<void> {
    this.remote = await RemoteRoom.connect(this.presence, lease, () => {
      ended();
      this.stopServing();
    });
    this.serve(this.remote, log.child({ room: lease.room }));
  }

  override onDispose(): void {
    this.remote?.end();
  }
}
