import { filtered } from '../../guests/word-filter.ts';
import type { RoomRecord } from '../../store/rooms/rooms.ts';

/** Puts a name through a room's word filter. */
export const shownIn =
  ({ settings }: RoomRecord) =>
  <Named extends { name: string }>(named: Named): Named => ({
    ...named,
    name: filtered(named.name, settings),
  });
