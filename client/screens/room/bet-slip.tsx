import './bet-slip.css';
import type { RoomConnection } from '../../net/room-connection.ts';
import { Card } from '../../widgets/card.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { MarketSlip } from './market-slip.tsx';

const AHEAD = { title: 'Bet on the next fight', tint: 'purple' } as const;
const BANNERS = {
  betting: { title: 'Place your bet', tint: 'yellow' },
  locked: { title: 'Bets are closed', tint: 'orange' },
  vote: AHEAD,
  fight: AHEAD,
  payout: AHEAD,
} as const;

function SecondsLeft({ room }: { room: RoomConnection }) {
  const seconds = room.countdown.value;
  if (room.phase.value !== 'betting' || seconds === undefined) return null;
  return (
    <span role="timer">
      <Chip tint="white">
        <Emoji of="⏳" label="Seconds left" />
        {seconds}
      </Chip>
    </span>
  );
}

export function BetSlip({ room }: { room: RoomConnection }) {
  const phase = room.phase.value ?? 'betting';
  // It stays on a match that has just locked, so that a late tap cannot land on the next one.
  const match = phase === 'locked' ? room.current.value : room.next.value;
  const market = room.marketOn(match);
  return (
    <Card {...BANNERS[phase]} aside={<SecondsLeft room={room} />} class="bet-slip">
      {match && market ? (
        <MarketSlip room={room} market={market} lineup={match.lineup} />
      ) : (
        <p class="slip-waiting soft">Finding the next fighters…</p>
      )}
    </Card>
  );
}
