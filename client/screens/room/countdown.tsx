import './countdown.css';
import { useEffect, useRef } from 'preact/hooks';
import { playSound } from '../../audio/sound.ts';
import type { RoomConnection } from '../../net/room-connection.ts';
import type { Projector } from '../../show/projector.ts';
import { Bar } from '../../widgets/bar.tsx';
import { RichText } from '../../widgets/rich-text.tsx';
import { useFrame } from '../show/use-frame.ts';

const LAST_CALL_SECONDS = 5;
const FIGHT_CALL_SECONDS = 0.6;

/** Stands in for the health bars between fights. */
export function BettingClock({ room }: { room: RoomConnection }) {
  const seconds = room.countdown.value;
  const longest = useRef(0);
  longest.current = Math.max(longest.current, seconds ?? 0);
  if (seconds === undefined) return <p class="betting-clock">Getting the ring ready…</p>;

  const lastCall = seconds <= LAST_CALL_SECONDS;
  return (
    <div class="betting-clock">
      <p>
        <RichText text={lastCall ? 'Last call!' : 'Who will win?'} effect="wave" />
      </p>
      <Bar
        label="Seconds left to bet"
        value={seconds}
        max={longest.current}
        tint={lastCall ? 'orange' : 'green'}
      >
        Bets close in {seconds}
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
