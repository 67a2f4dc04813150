import { setTimeout } from 'node:timers/promises';
import type { RoomRecord } from '../store/rooms.ts';
import type { ArenaRoom, RoomServices } from './arena-room.ts';
import type { Lobby } from './lobby.ts';

export const REOPEN_MS = 5000;

/** Sees to it that every open room is being run. */
export interface Keeper {
  /** Those that the store knows. One that fails is tried again later, and holds up no other. */
  start(): Promise<void>;
  /** One that the host has just made. */
  open(record: RoomRecord): Promise<void>;
  /** Stops every room of this process at once, and resolves when their bets are settled. */
  stop(): Promise<void>;
}

/** For a server that has its store to itself. */
export class SoleKeeper implements Keeper {
  private readonly lobby: Lobby;
  private readonly services: RoomServices;
  private readonly rooms = new Map<string, ArenaRoom>();
  private stopped = false;

  constructor(lobby: Lobby, services: RoomServices) {
    this.lobby = lobby;
    this.services = services;
  }

  async start(): Promise<void> {
    const records = await this.services.store.listRooms(undefined);
    for (const record of records) await this.open(record);
  }

  async open(record: RoomRecord): Promise<void> {
    const { lobby, services } = this;
    // It stays closed only if the store has been told so, which a full disk can prevent.
    const closed = () => {
      this.rooms.delete(record.id);
      void this.openLater(record);
    };
    try {
      this.rooms.set(record.id, await lobby.run({ record, services, closed }));
    } catch (err) {
      services.log.error({ err, room: record.id }, 'The room could not be opened');
      void this.openLater(record);
    }
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.all([...this.rooms.values()].map((room) => room.closeQuietly()));
  }

  private async openLater(record: RoomRecord): Promise<void> {
    await setTimeout(REOPEN_MS, undefined, { ref: false });
    if (this.stopped) return;
    const latest = await this.services.store.roomById(record.id).catch(() => undefined);
    if (!latest) void this.openLater(record);
    else if (!latest.closed && !this.stopped) await this.open(latest);
  }
}
