import type { Logger } from 'pino';
import { RECENT_MATCHES } from '../../shared/room-view.ts';
import type { Store } from '../store/operations.ts';
import type { NewRoom } from '../store/rooms.ts';
import { Bookmaker } from './bookmaker.ts';
import type { Clock } from './clock.ts';
import { Feed, type Listeners } from './feed.ts';
import type { Programme } from './programme.ts';
import { settleUnfinished } from './recovery.ts';
import { type Pace, Rounds } from './rounds.ts';

export interface ArenaServices {
  store: Store;
  clock: Clock;
  log: Logger;
  programme: Programme;
  pace: Pace;
}

/** One room's whole game, with no socket in it. */
export interface Arena {
  feed: Feed;
  bookmaker: Bookmaker;
  /** Stops the rounds, then pays or refunds every open bet. */
  close(): Promise<void>;
}

export async function openArena(
  room: NewRoom,
  listeners: Listeners,
  { store, clock, programme, pace, ...services }: ArenaServices,
): Promise<Arena> {
  const { id, name } = room;
  const log = services.log.child({ room: id });
  await store.openRoom(room);
  await settleUnfinished(store, id, log);
  const { matches: recent } = await store.listMatches({ room: id, limit: RECENT_MATCHES });

  const view = { id, name, phase: 'betting' as const, viewers: 0, markets: [], recent };
  const feed = new Feed(view, listeners, clock);
  const bookmaker = new Bookmaker(feed, listeners, store, log);
  const rounds = new Rounds({ feed, bookmaker, programme, pace, clock, log });
  return {
    feed,
    bookmaker,
    async close() {
      await rounds.stop();
      await settleUnfinished(store, id, log);
    },
  };
}
