import type { Room } from '../room/room.ts';
import type { RoomRecord } from '../store/rooms/rooms.ts';

/** Sees to it that every open room is being run. */
export interface Supervisor {
  /** Those that the store knows. One that fails is tried again later, and holds up no other. */
  start(): Promise<void>;
  /** One that the host has just made. */
  open(record: RoomRecord): Promise<void>;
  /** Stops every room of this process at once, and resolves when their bets are settled. */
  stop(): Promise<void>;
}

/** What cannot be settled now is settled by whoever opens the room next. */
export const closeQuietly = (room: Room): Promise<void> =>
  room
    .close()
    .catch((error: unknown) => room.services.log.warn(error, 'The room closed unsettled'));
