import './stands.css';
import { useEffect, useState } from 'preact/hooks';
import { REACTIONS } from '../../../shared/room/crowd.ts';
import type { RoomConnection } from '../../net/room-connection.ts';
import type { Projector } from '../../show/projector.ts';
import { useFrame } from '../../show/use-frame.ts';
import { Chip } from '../../widgets/chip.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { BigBets } from './big-bets.tsx';

const FLOAT_MS = 2000;
/** Of one emoji on one beat. It goes by the count's logarithm, so a large crowd hides no fight. */
const MOST_FLOATS = 5;
const BIG_BETS_SECONDS = 3;
const CALLED_OFF_MS = 5000;

let floatCount = 0;

function floatsFor(counts: readonly number[]) {
  return REACTIONS.flatMap((emoji, i) => {
    const length = Math.min(MOST_FLOATS, Math.ceil(Math.log2((counts[i] ?? 0) + 1)));
    return Array.from({ length }, () => ({
      id: floatCount++,
      emoji,
      style: { '--across': Math.random(), '--late': Math.random() },
    }));
  });
}

function Reactions({ counts }: { counts: number[] }) {
  const [floats, setFloats] = useState<ReturnType<typeof floatsFor>>([]);
  useEffect(() => {
    const fresh = floatsFor(counts);
    if (fresh.length === 0) return;
    setFloats((all) => [...all, ...fresh]);
    setTimeout(() => setFloats((all) => all.slice(fresh.length)), FLOAT_MS);
  }, [counts]);

  return (
    <div class="reactions" aria-hidden>
      {floats.map(({ id, emoji, style }) => (
        <span key={id} style={style}>
          <Emoji of={emoji} />
        </span>
      ))}
    </div>
  );
}

/** Says why a match has just vanished. */
function CalledOff({ match }: { match: string | undefined }) {
  const [told, setTold] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setTold(match), CALLED_OFF_MS);
    return () => clearTimeout(timer);
  }, [match]);
  return (
    <p class="called-off" role="status">
      {match !== told && <Chip tint="orange">Called off. All bets are refunded.</Chip>}
    </p>
  );
}

/** The crowd as it shows over the stage: its reactions, and its biggest bets as a fight opens. */
export function Stands({ room, projector }: { room: RoomConnection; projector: Projector }) {
  const opening = useFrame(projector, ({ time }) => time < BIG_BETS_SECONDS);
  const shown = room.phase.value === 'locked' || (room.phase.value === 'fight' && opening);
  return (
    <>
      <Reactions counts={room.crowd.reactions.value} />
      <CalledOff match={room.calledOff.value} />
      <div class="opening-bets">{shown && <BigBets room={room} />}</div>
    </>
  );
}
