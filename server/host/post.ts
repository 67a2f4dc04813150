import type { Crowd } from '../crowd/crowd.ts';
import type { Arena } from '../rooms/arena.ts';
import type { Audience } from '../sockets/audience.ts';
import type { Store } from '../store/operations.ts';
import type { RoomRecord } from '../store/rooms.ts';

/** What a running room lends to its orders. */
export interface Post {
  arena: Arena;
  crowd: Crowd;
  audience: Audience;
  store: Store;
  /** Runs by this record from now on. */
  adopt(record: RoomRecord): Promise<void>;
  isOpen(): boolean;
  /** Resolves once every match is settled and everyone has been sent away. */
  close(): Promise<void>;
}
