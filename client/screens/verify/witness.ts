import { effect } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { RoomState } from '../../net/room-state.ts';
import { ownBadge } from '../../show/own-badge.ts';
import { takeNote } from './notes.ts';

function noteAnnouncement(room: RoomState): void {
  const match = room.next.value;
  if (match) takeNote(match.id, { commitment: match.commitment, steered: match.steered });
}

function noteLock(room: RoomState): void {
  const match = room.current.value;
  if (!match || room.phase.value !== 'locked') return;
  const markets = room.markets.peek().filter((market) => market.match === match.id);
  const bets = room.wallet.peek().bets.filter((bet) => markets.some(({ id }) => id === bet.market));
  takeNote(match.id, { root: match.root, bets, badge: ownBadge.peek() });
}

function noteEnding(room: RoomState): void {
  const [match, ending] = [room.current.peek(), room.ending.value];
  if (match && ending) {
    takeNote(match.id, { ending: { winner: ending.winner, seconds: ending.seconds } });
  }
}

/** Draws nothing. It notes what a room promises, for the verifier to hold it to. */
export function Witness({ room }: { room: RoomState }): null {
  // Plain effects run at once. A component's wait for a frame, which a hidden tab never has.
  useLayoutEffect(() => effect(() => noteAnnouncement(room)), [room]);
  useLayoutEffect(() => effect(() => noteLock(room)), [room]);
  useLayoutEffect(() => effect(() => noteEnding(room)), [room]);
  return null;
}
