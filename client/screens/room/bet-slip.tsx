import './bet-slip.css';
import { useEffect, useState } from 'preact/hooks';
import type { Market } from '../../../shared/betting/market.ts';
import { quote } from '../../../shared/betting/pool.ts';
import { InputError } from '../../../shared/input-error.ts';
import type { Side } from '../../../shared/protocol.ts';
import { playSound } from '../../audio/sound.ts';
import type { RoomConnection } from '../../net/room-connection.ts';
import { Button } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { coins } from '../../widgets/numbers.ts';
import { useRequest } from '../../widgets/use-request.ts';
import { OutcomeTile } from './outcome-tile.tsx';
import { readStake } from './stake.ts';

const FIRST_STAKE = 100;
const QUICK_STAKES = [25, 100, 250];

interface StakeProps {
  typed: string;
  available: number;
  onChange: (typed: string) => void;
}

function StakeField({ typed, available, onChange }: StakeProps) {
  return (
    <div class="stake-field" role="group" aria-label="How much">
      <label>
        <Emoji of="🪙" />
        <input
          type="text"
          inputMode="numeric"
          autocomplete="off"
          aria-label="Stake"
          value={typed}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </label>
      {QUICK_STAKES.map((stake) => (
        <Button key={stake} disabled={stake > available} onClick={() => onChange(String(stake))}>
          {stake}
        </Button>
      ))}
      <Button disabled={available === 0} onClick={() => onChange(String(available))}>
        All in
      </Button>
    </div>
  );
}

function MarketSlip({
  room,
  market,
  lineup,
}: {
  room: RoomConnection;
  market: Market;
  lineup: Side[];
}) {
  const [chosen, choose] = useState<string>();
  const { send, refusal, forget } = useRequest();
  useEffect(forget, [market.id]);

  const bet = room.betIn(market);
  const available = room.wallet.value.balance + (bet?.stake ?? 0);
  const typed = chosen ?? String(bet?.stake ?? Math.min(FIRST_STAKE, available));
  const { stake, problem } = readStake(typed, available);
  const open = market.status === 'open' && room.status.value === 'live';
  // With every coin on the fight being shown, the stake is not at fault.
  const complaint = refusal ?? (open && available > 0 ? problem : undefined);

  const place = (button: Element, outcome: number) =>
    send(button, async () => {
      if (stake === undefined) throw new InputError(problem);
      if (bet?.outcome !== outcome || bet.stake !== stake)
        await room.bet(market.id, outcome, stake);
      playSound('bet');
    });

  function summary(): string {
    if (bet) {
      const pays = coins(quote(market.pools, bet, bet));
      return `Your ${coins(bet.stake)} on ${lineup[bet.outcome]?.name} pays ${pays}.`;
    }
    if (market.status !== 'open') return 'The next fight takes bets in a moment.';
    return available > 0
      ? 'Play money. Change your mind until bets close.'
      : 'All your coins are in play.';
  }

  return (
    <>
      <StakeField
        typed={typed}
        available={available}
        onChange={(text) => {
          choose(text);
          forget();
        }}
      />
      <ul class="outcomes">
        {lineup.map((side, outcome) => (
          <OutcomeTile
            key={outcome}
            {...{ market, side, outcome, stake, bet, open }}
            onBet={(button) => place(button, outcome)}
          />
        ))}
      </ul>
      <div class="slip-summary">
        <p role="status" data-tone={complaint && 'loss'} class={bet || complaint ? '' : 'soft'}>
          {complaint ?? summary()}
        </p>
        {bet && open && (
          <Button size="small" onClick={(button) => send(button, () => room.withdraw(market.id))}>
            Withdraw
          </Button>
        )}
      </div>
    </>
  );
}

export function BetSlip({ room }: { room: RoomConnection }) {
  const phase = room.phase.value;
  // It stays on a match that has just locked, so that a late tap cannot land on the next one.
  const match = phase === 'locked' ? room.current.value : room.next.value;
  const market = room.marketOn(match);
  const seconds = room.countdown.value;
  const title =
    phase === 'locked'
      ? 'Bets are closed'
      : phase === 'betting'
        ? 'Place your bet'
        : 'Bet on the next fight';
  const timer = phase === 'betting' && seconds !== undefined && (
    <span role="timer">
      <Chip tint="white">
        <Emoji of="⏳" label="Seconds left" />
        {seconds}
      </Chip>
    </span>
  );

  return (
    <Card
      title={title}
      tint={phase === 'betting' ? 'yellow' : 'purple'}
      aside={timer}
      class="bet-slip"
    >
      {match && market ? (
        <MarketSlip room={room} market={market} lineup={match.lineup} />
      ) : (
        <p class="soft">Finding the next fighters…</p>
      )}
    </Card>
  );
}
