import { useState } from 'preact/hooks';
import { TOP_UP_COINS } from '../../../shared/betting/market.ts';
import { sum } from '../../../shared/betting/pool.ts';
import type { RoomConnection } from '../../net/room-connection.ts';
import { Button } from '../../widgets/button.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { Counter } from '../../widgets/counter.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { Ledger } from '../../widgets/ledger.tsx';
import { coins } from '../../widgets/numbers.ts';
import { OpenBets } from '../betting/open-bets.tsx';
import { History, MoveOut } from '../crowd/panels.ts';
import { Rename } from '../crowd/rename.tsx';

export const WALLET_OUT_OF_REACH =
  'Your coins are safe, but the arena cannot look them up just now. They will be back by themselves.';

export function BalanceChip({ room }: { room: RoomConnection }) {
  // Until the room has said, the wallet is only a guess.
  if (room.name.value === undefined || room.walletOutOfReach.value) return null;
  return (
    <Chip tint="yellow">
      <Emoji of="🪙" />
      <span role="group" aria-label="Your coins">
        <Counter value={room.wallet.value.balance} />
      </span>
    </Chip>
  );
}

export function Wallet({ room }: { room: RoomConnection }) {
  const { balance, bets } = room.wallet.value;
  const [dialog, open] = useState<'history' | 'move'>();
  const close = () => open(undefined);
  if (room.walletOutOfReach.value) return <p class="soft">{WALLET_OUT_OF_REACH}</p>;
  const staked = sum(bets.map(({ stake }) => stake));
  const lines = [
    { label: 'In hand', value: coins(balance) },
    { label: 'Staked', value: coins(staked) },
    { label: 'Total', value: coins(balance + staked) },
  ];
  return (
    <div class="stack">
      <Rename room={room} />
      <Ledger lines={lines} />
      <OpenBets room={room} />
      {room.guestName.value !== undefined && (
        <div class="row">
          <Button size="small" onClick={() => open('history')}>
            Your bets
          </Button>
          <Button size="small" onClick={() => open('move')}>
            Use another device
          </Button>
        </div>
      )}
      {dialog === 'history' && <History room={room} onClose={close} />}
      {dialog === 'move' && <MoveOut to={`api/rooms/${room.id}/link`} onClose={close} />}
      <p class="soft">
        Run low with no bet that can still win, and you are topped up to {TOP_UP_COINS}.
      </p>
    </div>
  );
}
