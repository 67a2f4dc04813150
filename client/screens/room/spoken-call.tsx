import type { RoomConnection } from '../../net/room-connection.ts';
import { LAST_CALL_SECONDS } from './countdown.tsx';

/** A longer line-up is left for the slip to list. */
const MOST_NAMED = 4;

function callIn(room: RoomConnection): string {
  const ballot = room.ballot.value;
  if (ballot) return `Voting is open: ${ballot.title}`;
  const party = room.party.value;
  if (party?.stage === 'pick') return 'Pick your prize.';
  if (party?.stage === 'podium') {
    const champions = party.standings.filter(({ rank }) => rank === 1);
    return `Champion: ${champions.map(({ name }) => name).join(', ')}.`;
  }
  const next = room.next.value;
  const seconds = room.countdown.value;
  const open = room.phase.value === 'betting' && room.crowd.betting.value && room.marketOn(next);
  if (!next || !open || seconds === undefined) return '';
  if (seconds <= LAST_CALL_SECONDS) return 'Last call for bets.';
  const names = next.lineup.map(({ name }) => name);
  const who = names.length > MOST_NAMED ? `${names.length} sides` : names.join(' against ');
  return `Bets are open on ${who}.`;
}

/** Tells a screen reader of each chance to take part, which others see on the stage. */
export const SpokenCall = ({ room }: { room: RoomConnection }) => (
  <p class="spoken" aria-live="polite">
    {callIn(room)}
  </p>
);
