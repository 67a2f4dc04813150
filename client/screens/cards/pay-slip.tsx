import { sum } from '../../../shared/betting/pool.ts';
import type { PayLine } from '../../../shared/modes/run/economy.ts';
import { Ledger } from '../../widgets/ledger.tsx';

/** What a round paid, line by line, and in all. */
export function PaySlip({ pay }: { pay: readonly PayLine[] }) {
  const lines = [...pay, { label: 'Paid', gold: sum(pay.map(({ gold }) => gold)) }];
  return <Ledger lines={lines.map(({ label, gold }) => ({ label, value: `$${gold}` }))} />;
}
