import { useEffect } from 'preact/hooks';
import type { Payout } from '../../../shared/betting/market.ts';
import { sum } from '../../../shared/betting/pool.ts';
import type { Side } from '../../../shared/protocol.ts';
import { playSound } from '../../audio/sound.ts';
import type { RoomConnection } from '../../net/room-connection.ts';
import { Card } from '../../widgets/card.tsx';
import { Ledger, type LedgerLine } from '../../widgets/ledger.tsx';
import { coins, gain } from '../../widgets/numbers.ts';
import { MARKET_TITLES } from './market-titles.ts';
import { outcomesOf } from './outcomes.ts';

const VERDICTS = {
  won: { title: 'You won!', tint: 'green', tone: 'gain', sound: 'win' },
  lost: { title: 'No luck', tint: 'red', tone: 'loss', sound: 'lose' },
  refunded: { title: 'Refunded', tint: 'blue', tone: undefined, sound: 'coin' },
} as const;

const netOf = ({ paid, stake }: Payout): number => paid - stake;

/** One bet is spelt out. Several, or a bet and a prize, get a line each. */
function linesOf(room: RoomConnection, lineup: Side[]): LedgerLine[] {
  const payouts = room.payouts.value;
  const prize = room.prize.value;
  const lines = payouts.flatMap((payout): LedgerLine[] => {
    const market = room.markets.value.find(({ id }) => id === payout.market);
    const name =
      (market && outcomesOf(market, lineup)[payout.outcome]?.name) ?? 'a cancelled match';
    if (prize || payouts.length > 1) {
      const label = market ? `${MARKET_TITLES[market.kind]} · ${name}` : 'Refund';
      return [{ label, value: gain(netOf(payout)) }];
    }
    return [
      { label: `Staked on ${name}`, value: coins(payout.stake) },
      { label: 'Paid', value: coins(payout.paid) },
    ];
  });
  if (!prize) return lines;
  const label =
    prize.coins > 0 ? prize.feat : `${prize.feat}, but you have won all of today's purse`;
  return [...lines, { label, value: gain(prize.coins) }];
}

function Reckoning({ room, lineup }: { room: RoomConnection; lineup: Side[] }) {
  const payouts = room.payouts.value;
  const prize = room.prize.value;
  const net = sum(payouts.map(netOf)) + (prize?.coins ?? 0);
  const undecided = !prize && payouts.every(({ verdict }) => verdict === 'refunded');
  const { title, tint, tone, sound } = VERDICTS[undecided ? 'refunded' : net < 0 ? 'lost' : 'won'];
  useEffect(() => playSound(sound), [sound]);
  const topUp = room.topUp.value ?? 0;
  const lines = linesOf(room, lineup);
  if (topUp > 0) lines.push({ label: 'Top-up, on the house', value: gain(topUp) });
  lines.push({ label: 'Net', value: gain(net + topUp), tone });
  return (
    <Card title={title} tint={tint}>
      <Ledger key={lines.length} lines={lines} />
    </Card>
  );
}

/** What the guest's bets and fighter came to in the match on show, if anything. */
export function PayoutCard({ room, lineup }: { room: RoomConnection; lineup: Side[] }) {
  const anything = room.payouts.value.length > 0 || room.prize.value;
  return anything ? <Reckoning room={room} lineup={lineup} /> : null;
}
