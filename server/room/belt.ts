import { badgeOf } from '../guests/badge.ts';
import type { Store } from '../store/operations.ts';
import type { Entrant } from '../store/rooms/programme.ts';
import type { RoomRecord } from '../store/rooms/rooms.ts';
import type { Contestant } from './line-up.ts';

/**
 * The holder, here or not, and the best of the season among those who wait. Whoever lost the last belt
 * fight goes last. Without a holder it is the best two, and without a challenger there is no fight.
 */
export async function beltContenders(
  store: Store,
  { id: room, season }: RoomRecord,
  waiting: readonly Entrant[],
): Promise<Contestant[]> {
  if (waiting.length === 0) return [];
  const byBadge = new Map(waiting.map((entrant) => [badgeOf(entrant.guest), entrant]));
  const [held, leaders] = await Promise.all([
    store.beltOf(room),
    store.seasonLeaders({ room, season, limit: 3, among: [...byBadge.keys()] }),
  ]);
  const challengers = [...new Set([...leaders.map(({ badge }) => badge), ...byBadge.keys()])]
    .filter((badge) => badge !== held?.belt.badge)
    .sort((a, b) => Number(a === held?.beaten) - Number(b === held?.beaten))
    .flatMap((badge) => byBadge.get(badge) ?? []);
  if (!held) return challengers.slice(0, 2);
  const holder = byBadge.get(held.belt.badge) ?? { ...held.belt, weapon: held.weapon ?? undefined };
  return challengers[0] ? [holder, challengers[0]] : [];
}
