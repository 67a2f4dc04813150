import '../room/bet-slip.css';
import { OUTCOME_SIDES } from '../../../shared/run/terms.ts';
import type { RunSession } from '../../net/run-session.ts';
import { Card } from '../../widgets/card.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { Counter } from '../../widgets/counter.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { coins } from '../../widgets/numbers.ts';
import { MarketSlip } from '../room/market-slip.tsx';

/** Where a watcher bets on the run's next round. */
export function WatcherSlip({ session }: { session: RunSession }) {
  const { betting, view } = session.page.value;
  const { market, settled } = betting ?? {};
  const balance = (
    <Chip tint="yellow">
      <Emoji of="🪙" />
      <span role="group" aria-label="Your coins">
        <Counter value={session.wallet.value.balance} />
      </span>
    </Chip>
  );
  return (
    <Card
      title={market ? `Bet on round ${view.terms.round}` : 'Bets are closed'}
      tint="green"
      aside={balance}
      class="watcher-slip"
    >
      {session.status.value !== 'live' && <p role="status">Reconnecting…</p>}
      {view.phase === 'play' && <p class="soft">They open again in the shop.</p>}
      {market && <MarketSlip room={session} market={market} lineup={OUTCOME_SIDES} />}
      {settled && (
        <p role="status">
          Round {settled.round}: your {coins(settled.stake)} on “
          {OUTCOME_SIDES[settled.outcome]?.name}” paid {coins(settled.paid)}.
        </p>
      )}
    </Card>
  );
}
