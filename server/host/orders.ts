import type { Store } from '../store/operations.ts';
import type { RoomRecord } from '../store/rooms.ts';

/** All that a host can ask of a running room. It is plain JSON, so it can cross to another process. */
export type Order = { kind: 'refresh' } | { kind: 'close' };

/** What a room lends to its orders. */
export interface Post {
  store: Store;
  record: RoomRecord;
  adopt(record: RoomRecord): Promise<void>;
  /** Resolves once every bet is settled and everyone has been sent away. */
  close(): Promise<void>;
}

export async function obey(post: Post, order: Order): Promise<void> {
  switch (order.kind) {
    case 'refresh':
      return post.adopt((await post.store.roomById(post.record.id)) ?? post.record);
    case 'close':
      return post.close();
  }
}
