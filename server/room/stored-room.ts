import { formatOf, type Series } from '../../shared/modes/formats.ts';
import type { DrawResult } from '../../shared/modes/series-board.ts';
import type { MatchSummary } from '../../shared/room/protocol.ts';
import { RECENT_MATCHES } from '../../shared/room/view.ts';
import type { RunningSeries } from '../store/matches/series.ts';
import type { Entrant } from '../store/rooms/programme.ts';
import type { Booking } from './booking.ts';
import { type RecoveryParts, settleUnfinished } from './recovery.ts';

/** What a room takes up again as it opens. */
export interface StoredRoom {
  /** Apart from a party. */
  running: RunningSeries[];
  party: Series | undefined;
  recent: MatchSummary[];
  draw: DrawResult | undefined;
  banned: string[];
  entrants: Entrant[];
  staged: Booking[];
}

/** First settles whatever the room's last owner left unfinished. */
export async function readRoom(room: string, parts: RecoveryParts): Promise<StoredRoom> {
  const { store } = parts;
  const unfinished = await settleUnfinished(room, parts);
  const running = unfinished.filter(({ series }) => !formatOf(series).lasting);
  const parties = unfinished.filter((each) => !running.includes(each));
  // The host has ended any but the last, and the store failed to hear of it.
  const party = parties.pop()?.series;
  for (const { series } of parties) await store.abandonSeries({ room, id: series.id });
  const [{ matches: recent }, draw, banned, entrants, bookings] = await Promise.all([
    store.listMatches({ room, limit: RECENT_MATCHES }),
    store.latestDraw(room),
    store.bannedFrom(room),
    store.entrantsOf(room),
    store.stagedOf(room) as Promise<Booking[]>,
  ]);
  const staged = bookings.filter(({ id }) => !running.some(({ series }) => series.id === id));
  return { running, party, recent, draw, banned, entrants, staged };
}
