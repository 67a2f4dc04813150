import { sideStyle } from '../../juice/sides.ts';
import type { RoomConnection } from '../../net/room-connection.ts';
import { Chip } from '../../widgets/chip.tsx';
import { Name } from '../../widgets/emoji-text.tsx';
import { coins } from '../../widgets/numbers.ts';
import './big-bets.css';

/** Who has the most on the match on show. */
export function BigBets({ room }: { room: RoomConnection }) {
  const match = room.current.value;
  const big = room.crowd.bigBets.value;
  if (!match || big?.match !== match.id || big.bets.length === 0) return null;
  return (
    <div class="big-bets">
      <h3>Biggest bets</h3>
      {big.bets.map(({ name, stake, outcome }, i) => (
        <Chip key={i} tint={sideStyle(outcome, match.lineup[outcome]?.colour).tint}>
          <Name of={name} /> <span>has {coins(stake)} on</span>{' '}
          <Name of={match.lineup[outcome]?.name} />
        </Chip>
      ))}
    </div>
  );
}
