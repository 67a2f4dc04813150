import { setTimeout } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import type { Backplane } from '../gateways/colyseus/backplane.ts';
import type { RoomDirectory } from '../gateways/colyseus/room-directory.ts';
import { supersedes, TAKEOVERS } from '../gateways/relay/protocol.ts';
import { Room, type RoomServices } from '../room/room.ts';
import type { OpenStore } from '../store/open-store.ts';
import type { ClusterState, Lease } from '../store/rooms/leases.ts';
import type { RoomRecord } from '../store/rooms/rooms.ts';
import { closeQuietly, type Supervisor } from './supervisor.ts';

const HEARTBEAT_MS = 1000;
/** Counted in heartbeats that succeed, so that an outage which stops everyone evicts nobody. */
const MOST_MISSED_BEATS = 10;

/** Nothing is sent here. That a process listens on it shows which Redis the process is on. */
const topicOf = (process: string): string => `process:${process}`;

export interface ClusterSupervisorParts {
  directory: RoomDirectory;
  backplane: Backplane;
  store: OpenStore;
  services: RoomServices;
  heartbeatMs?: number;
}

/** Runs this process's share of a cluster's rooms, and takes over those of a process that has died. */
export class ClusterSupervisor implements Supervisor {
  private readonly parts: ClusterSupervisorParts;
  private readonly id = matchMaker.processId;
  private readonly held = new Map<string, { lease: Lease; room: Room }>();
  /** Rooms that are being opened or closed, which a heartbeat does not wait for. */
  private readonly changing = new Map<string, Promise<void>>();
  private others = new Map<string, { beats: number; missed: number }>();
  private beats = 0;
  private stopped = false;

  constructor(parts: ClusterSupervisorParts) {
    this.parts = parts;
  }

  async start(): Promise<void> {
    // A heartbeat would say so too, but not to a process that has lost the database.
    await this.parts.backplane.presence.subscribe(TAKEOVERS, (taken: Lease) => {
      const lease = this.held.get(taken.room)?.lease;
      if (lease && supersedes(taken, lease)) void this.giveUp(lease);
    });
    await this.parts.backplane.presence.subscribe(topicOf(this.id), () => {});
    const taking = await this.heartbeat();
    void this.keepBeating();
    await Promise.all(taking);
  }

  async open({ id }: RoomRecord): Promise<void> {
    const { directory, heartbeatMs = HEARTBEAT_MS } = this.parts;
    await this.take(id);
    // A heartbeat, here or elsewhere, may have got there first.
    for (let i = 0; i < MOST_MISSED_BEATS && !(await directory.listingOf(id)); i++) {
      await setTimeout(heartbeatMs);
    }
  }

  async stop(): Promise<void> {
    this.stopped = true;
    const closing = [...this.held.values()].map(({ room }) => closeQuietly(room));
    await Promise.all([...closing, ...this.changing.values()]);
    await this.parts.store.evict({ id: this.id }).catch(this.complaint('leave the cluster'));
  }

  private async keepBeating(): Promise<void> {
    for (;;) {
      await setTimeout(this.parts.heartbeatMs ?? HEARTBEAT_MS, undefined, { ref: false });
      if (this.stopped) return;
      await this.heartbeat().then(() => {}, this.complaint('store a heartbeat'));
    }
  }

  /** Gives the openings that it has set going. */
  private async heartbeat(): Promise<Promise<void>[]> {
    const { backplane, store } = this.parts;
    try {
      await backplane.whileReachable(() => matchMaker.restoreMissingRoomCaches());
    } catch (error) {
      // A process that the others cannot reach stays silent, and so loses its rooms to them.
      await this.giveUpLost(store.clusterState());
      throw error;
    }
    if (this.stopped) return [];
    const { processes, rooms } = await this.giveUpLost(store.heartbeat(this.id));
    await this.evictTheSilent(processes);
    if (++this.beats % MOST_MISSED_BEATS === 0) await this.reportStrays();

    const own = rooms.filter(({ holder }) => holder === this.id);
    const share = Math.ceil(rooms.length / processes.length);
    const free = rooms.filter(({ holder }) => holder === null);
    const wanted = [...own, ...free.slice(0, Math.max(0, share - own.length))];
    return wanted.map(({ room }) => this.take(room));
  }

  /** Only leases that were held when the state was asked for can be judged by it. */
  private async giveUpLost(asked: Promise<ClusterState>): Promise<ClusterState> {
    const leases = [...this.held.values()].map(({ lease }) => lease);
    const state = await asked;
    const own = state.rooms.filter(({ holder }) => holder === this.id);
    const epochs = new Map(own.map(({ room, epoch }) => [room, epoch]));
    for (const lease of leases) if (epochs.get(lease.room) !== lease.epoch) void this.giveUp(lease);
    return state;
  }

  private async evictTheSilent(processes: ClusterState['processes']): Promise<void> {
    const { store, services } = this.parts;
    const before = this.others;
    this.others = new Map();
    for (const { id, beats } of processes) {
      const last = before.get(id);
      const missed = last?.beats === beats ? last.missed + 1 : 0;
      this.others.set(id, { beats, missed });
      if (missed < MOST_MISSED_BEATS) continue;
      services.log.warn({ process: id }, 'A process has gone silent, and loses its rooms');
      await store.evict({ id, beats });
      await this.parts.backplane.driver.cleanup?.(id);
    }
  }

  /** Each half of such a cluster would say of the other's rooms that they are about to open. */
  private async reportStrays(): Promise<void> {
    const { backplane, services } = this.parts;
    const heard = await backplane.presence.channels(topicOf('*'));
    for (const [id, { missed }] of this.others) {
      if (missed > 0 || heard.includes(topicOf(id))) continue;
      services.log.error({ process: id }, 'A process shares this database, but not this Redis');
    }
  }

  private change(room: string, work: Promise<void>): Promise<void> {
    this.changing.set(room, work);
    return work.finally(() => this.changing.delete(room));
  }

  private async take(id: string): Promise<void> {
    if (this.stopped || this.held.has(id) || this.changing.has(id)) return;
    await this.change(id, this.leaseAndRun(id));
  }

  /** Opening a room settles whatever its last owner left unfinished. */
  private async leaseAndRun(id: string): Promise<void> {
    const { directory, backplane, store, services } = this.parts;
    try {
      const lease = await store.takeLease({ room: id, holder: this.id });
      const record = lease && (await store.roomById(id));
      if (!lease || record?.closed !== false) return;
      const room = await Room.open(record, { ...services, store: store.fencedBy(lease) });
      await directory.add(room, lease);
      // If the host closes it but the store never hears so, a later heartbeat opens it again.
      room.watch({ closed: () => void this.giveUp(lease) });
      this.held.set(id, { lease, room });
      if (this.stopped) return await closeQuietly(room);
      await backplane.presence.publish(TAKEOVERS, lease);
      services.log.info(lease, 'This process now runs the room');
    } catch (error) {
      this.complaint(`open room ${id}`)(error);
    }
  }

  private async giveUp(lease: Lease): Promise<void> {
    const held = this.held.get(lease.room);
    if (held?.lease !== lease) return;
    this.parts.services.log.info(lease, 'This process no longer runs the room');
    this.held.delete(lease.room);
    await this.change(lease.room, closeQuietly(held.room));
  }

  private complaint(task: string) {
    return (error: unknown) => this.parts.services.log.error(error, `Failed to ${task}`);
  }
}
