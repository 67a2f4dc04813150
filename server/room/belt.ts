import { badgeOf } from '../guests/badge.ts';
import type { Store } from '../store/operations.ts';
import type { Entrant } from '../store/rooms/programme.ts';
import type { RoomRecord } from '../store/rooms/rooms.ts';
import type { Queue } from './queue.ts';

/**
 * The holder, here or not, and the best of the season among those who wait. Whoever lost the last belt
 * fight goes last. If the holder is not entered it is the best two, and without a challenger there is no fight.
 */
export async function beltContenders(
  store: Store,
  { id: room, season }: RoomRecord,
  queue: Queue,
): Promise<Entrant[]> {
  const byBadge = new Map(
    queue.waiting('ring').map((entrant) => [badgeOf(entrant.guest), entrant]),
  );
  if (byBadge.size === 0) return [];
  const [held, leaders] = await Promise.all([
    store.beltOf(room),
    store.seasonLeaders({ room, season, limit: 3, among: [...byBadge.keys()] }),
  ]);
  const challengers = [...new Set([...leaders.map(({ badge }) => badge), ...byBadge.keys()])]
    .filter((badge) => badge !== held?.belt.badge)
    .sort((a, b) => Number(a === held?.beaten) - Number(b === held?.beaten))
    .flatMap((badge) => byBadge.get(badge) ?? []);
  const holder =
    held && queue.inLine('ring').find(({ guest }) => badgeOf(guest) === held.belt.badge);
  if (!holder) return challengers.slice(0, 2);
  return challengers[0] && !holder.held ? [holder, challengers[0]] : [];
}
