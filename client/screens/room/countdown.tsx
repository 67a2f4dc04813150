import { useEffect, useRef } from 'preact/hooks';
import type { PartyStage } from '../../../shared/modes/party/board.ts';
import { playSound } from '../../audio/sound.ts';
import type { RoomConnection } from '../../net/room-connection.ts';
import type { Projector } from '../../show/projector.ts';
import { useFrame } from '../../show/use-frame.ts';
import { Bar } from '../../widgets/bar.tsx';
import { RichText } from '../../widgets/rich-text.tsx';
import './countdown.css';

export const LAST_CALL_SECONDS = 5;
const FIGHT_CALL_SECONDS = 0.6;

const PARTY_WAITS: Partial<Record<PartyStage, string>> = {
  lobby: 'The party starts soon',
  podium: 'What a party!',
};

/** What is being counted down to, and the words for it. */
function callOf(room: RoomConnection, lastCall: boolean): { headline: string; what: string } {
  const ballot = room.ballot.value;
  if (ballot) return { headline: ballot.title, what: 'Voting closes' };
  if (room.party.value?.stage === 'pick')
    return { headline: 'Pick your prize!', what: 'Picks close' };
  const { title = 'Duel' } = room.next.value ?? {};
  const betting = room.crowd.betting.value;
  const headline = lastCall && betting ? 'Last call!' : title === 'Duel' ? 'Who will win?' : title;
  return { headline, what: betting ? 'Bets close' : 'It starts' };
}

/** Stands in for the health bars between fights. Key it by the phase. */
export function BettingClock({ room }: { room: RoomConnection }) {
  const seconds = room.countdown.value;
  const longest = useRef(0);
  longest.current = Math.max(longest.current, seconds ?? 0);
  const ballot = room.ballot.value;
  const choice = ballot?.options[ballot.chosen ?? -1];
  if (choice) {
    return (
      <div class="betting-clock">
        <p role="status">{choice.name} it is!</p>
      </div>
    );
  }
  const waiting = PARTY_WAITS[room.party.value?.stage ?? 'fight'];
  if (waiting)
    return (
      <div class="betting-clock">
        <p>
          <RichText text={waiting} effect="wave" />
        </p>
      </div>
    );
  if (room.crowd.rules.value?.paused)
    return <p class="betting-clock">The host has paused the room.</p>;
  if (seconds === undefined) return <p class="betting-clock">Getting the ring ready…</p>;

  const lastCall = seconds <= LAST_CALL_SECONDS;
  const { headline, what } = callOf(room, lastCall);
  return (
    <div class="betting-clock">
      <p>
        <RichText text={headline} effect="wave" />
      </p>
      <Bar
        label={`Seconds until ${what.toLowerCase()}`}
        value={seconds}
        max={longest.current}
        tint={lastCall ? 'orange' : 'green'}
      >
        {what} in {seconds}
      </Bar>
    </div>
  );
}

/** Three, two, one, fight. */
export function Countdown({ room, projector }: { room: RoomConnection; projector: Projector }) {
  const opening = useFrame(projector, ({ time }) => time < FIGHT_CALL_SECONDS);
  const seconds = room.phase.value === 'locked' ? room.countdown.value : 0;
  const call = seconds || (opening && 'Fight!');
  useEffect(() => {
    if (call) playSound(seconds ? 'count' : 'go');
  }, [call]);
  if (!call) return null;
  return (
    <p key={call} class="countdown shout" data-tint={seconds ? 'white' : 'yellow'}>
      {call}
    </p>
  );
}
