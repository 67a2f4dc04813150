import type { Logger } from 'pino';
import type { Content } from '../../shared/engine/rules/content.ts';
import type { Forecasts } from '../../shared/modes/offers.ts';
import type { RoomView } from '../../shared/room/protocol.ts';
import type { RoomSettings } from '../../shared/room/settings.ts';
import { RECENT_MATCHES } from '../../shared/room/view.ts';
import { badgeOf } from '../guests/badge.ts';
import type { Store } from '../store/operations.ts';
import type { NewRoom } from '../store/rooms.ts';
import { Bookmaker } from './bookmaker.ts';
import type { Clock } from './clock.ts';
import { Feed, type Listeners } from './feed.ts';
import { Polls } from './polls.ts';
import { type Programme, Promoter } from './promoter.ts';
import { Queue } from './queue.ts';
import { settleUnfinished } from './recovery.ts';
import { type Pace, Rounds } from './rounds.ts';

export interface ArenaServices {
  store: Store;
  clock: Clock;
  log: Logger;
  pace: Pace;
  /** What is in play now. */
  catalog: () => Promise<Content>;
  forecaster: Forecasts;
  /** Read afresh at each use. Without it, the room keeps those that it opened with. */
  settings?: () => RoomSettings;
  /** Whatever this tells the room leaves in the same write as the room's own news. */
  onBeat?: (view: RoomView) => void;
  /** Takes the place of the playlist. */
  programme?: Programme;
}

/** One room's whole game, with no socket in it. */
export interface Arena {
  feed: Feed;
  bookmaker: Bookmaker;
  promoter: Promoter;
  queue: Queue;
  polls: Polls;
  rounds: Pick<Rounds, 'cancel' | 'screen' | 'steer'>;
  /** Stops the rounds, then pays or refunds every match. A series waits for the room to open again. */
  close(): Promise<void>;
}

export async function openArena(
  room: NewRoom,
  listeners: Listeners,
  { store, clock, pace, catalog, forecaster: odds, programme, onBeat, ...services }: ArenaServices,
): Promise<Arena> {
  const { id, name } = room;
  const log = services.log.child({ room: id });
  const stored = await store.openRoom(room);
  const settings = services.settings ?? (() => stored.settings);
  const running = await settleUnfinished(store, id, log);
  const { matches: recent } = await store.listMatches({ room: id, limit: RECENT_MATCHES });

  const view: RoomView = {
    id,
    name,
    phase: 'betting',
    viewers: 0,
    markets: running.flatMap(({ markets }) => markets),
    series: [],
    queue: {},
    recent,
  };
  const feed = new Feed(view, listeners, clock);
  feed.hideNames((await store.bannedFrom(id)).map(badgeOf));
  const bookmaker = new Bookmaker(feed, listeners, store, log);
  const queue = new Queue(listeners);
  const polls = new Polls(feed);
  const playlist = () => settings().playlist;
  const promoter = new Promoter({ playlist, catalog, queue, odds, programme });
  const parts = { feed, bookmaker, promoter, polls };
  const resumed = running.map(({ series }) => series);
  const rounds = new Rounds({
    ...parts,
    listeners,
    odds,
    resumed,
    settings,
    pace,
    clock,
    log,
    onBeat,
  });
  return {
    ...parts,
    queue,
    rounds,
    async close() {
      await rounds.stop();
      // First, or a match that viewers saw called off would be played out and paid.
      await bookmaker.payWhatIsOwed();
      await settleUnfinished(store, id, log);
    },
  };
}
