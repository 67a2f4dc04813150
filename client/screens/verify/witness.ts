import { effect } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { RoomState } from '../../net/room-state.ts';
import { takeNote } from './notes.ts';

function noteAnnouncement(room: RoomState): void {
  const match = room.next.value;
  if (match) takeNote(match.id, { commitment: match.commitment });
}

function noteLock(room: RoomState): void {
  const match = room.current.value;
  if (!match || room.phase.value !== 'locked') return;
  const markets = room.markets.peek().filter((market) => market.match === match.id);
  const bets = room.wallet.peek().bets.filter((bet) => markets.some(({ id }) => id === bet.market));
  takeNote(match.id, { root: match.root, bets });
}

/** Draws nothing. It notes what a room promises, for the verifier to hold it to. */
export function Witness({ room }: { room: RoomState }): null {
  // Plain effects run at once. A component's wait for a frame, which a hidden tab never has.
  useLayoutEffect(() => effect(() => noteAnnouncement(room)), [room]);
  useLayoutEffect(() => effect(() => noteLock(room)), [room]);
  return null;
}
