import { useEffect } from 'preact/hooks';
import type { Payout } from '../../../shared/betting/market.ts';
import type { Side } from '../../../shared/protocol.ts';
import { playSound } from '../../audio/sound.ts';
import { Card } from '../../widgets/card.tsx';
import { Ledger, type LedgerLine } from '../../widgets/ledger.tsx';
import { coins, gain } from '../../widgets/numbers.ts';

const VERDICTS = {
  won: { title: 'You won!', tint: 'green', tone: 'gain', sound: 'win' },
  lost: { title: 'No luck', tint: 'red', tone: 'loss', sound: 'lose' },
  refunded: { title: 'Refunded', tint: 'blue', tone: undefined, sound: 'coin' },
} as const;

export function PayoutCard({ payout, lineup }: { payout: Payout; lineup: Side[] }) {
  const { outcome, stake, paid, verdict } = payout;
  const { title, tint, tone, sound } = VERDICTS[verdict];
  useEffect(() => playSound(sound), [sound]);
  const lines: LedgerLine[] = [
    { label: `Staked on ${lineup[outcome]?.name}`, value: coins(stake) },
    { label: 'Paid', value: coins(paid) },
    { label: 'Net', value: gain(paid - stake), tone },
  ];
  return (
    <Card title={title} tint={tint}>
      <Ledger lines={lines} />
    </Card>
  );
}
