import '../betting/bet-slip.css';
import { roundMarketId, roundTakingBets } from '../../../shared/modes/run/pages.ts';
import { OUTCOME_SIDES } from '../../../shared/modes/run/terms.ts';
import type { RunSession } from '../../net/run-session.ts';
import { Card } from '../../widgets/card.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { Counter } from '../../widgets/counter.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { coins } from '../../widgets/numbers.ts';
import { MarketSlip } from '../betting/market-slip.tsx';

/** Where a watcher bets on the run's next round. */
export function WatcherSlip({ session }: { session: RunSession }) {
  const { id, betting, view } = session.page.value;
  const { market, settled } = betting ?? {};
  const inPlay =
    view.phase === 'play' && session.betIn({ id: roundMarketId(id, view.terms.round) });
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
      title={market ? `Bet on round ${roundTakingBets(view)}` : 'Bets are closed'}
      tint="green"
      aside={balance}
      class="watcher-slip"
    >
      {session.status.value !== 'live' && <p role="status">Reconnecting…</p>}
      {inPlay && (
        <p>
          This round, you have {coins(inPlay.stake)} on {OUTCOME_SIDES[inPlay.outcome]?.name}.
        </p>
      )}
      {market && <MarketSlip room={session} market={market} lineup={OUTCOME_SIDES} />}
      {market && <p class="soft">A bet is refunded if the run ends before its round.</p>}
      {settled?.map(({ match, pick, stake, paid, verdict }) => (
        <p key={match} role="status">
          Round {match.split('-').at(-1)}: your {coins(stake)} on “{pick}”{' '}
          {verdict === 'won' ? `paid ${coins(paid)}` : `was ${verdict}`}.
        </p>
      ))}
    </Card>
  );
}
