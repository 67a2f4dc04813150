import { useState } from 'preact/hooks';
import type { BetHistory, PastBet } from '../../../shared/betting/history.ts';
import type { Wallet } from '../../../shared/betting/market.ts';
import { fetchJson } from '../../net/api.ts';
import type { RoomConnection } from '../../net/room-connection.ts';
import { Button, LinkButton } from '../../widgets/button.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { Name } from '../../widgets/emoji-text.tsx';
import { coins, gain, percent, toneOf } from '../../widgets/numbers.ts';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { useRequest } from '../../widgets/use-request.ts';
import { OpenBets } from '../betting/open-bets.tsx';
import { BalancePlot } from './balance-plot.tsx';
import { balancesOf, netOf } from './balances.ts';
import '../../widgets/table.css';
import './history.css';

function Row({ bet }: { bet: PastBet }) {
  const pick = <Name of={bet.pick} />;
  return (
    <tr>
      <th scope="row" class="wide">
        {bet.hasReplay ? <a href={`m/${bet.match}`}>{pick}</a> : pick}
      </th>
      <td class="soft">{bet.chance === null ? '–' : percent(bet.chance)}</td>
      <td>{coins(bet.stake)}</td>
      <td data-tone={toneOf(netOf(bet))}>
        {bet.verdict === 'refunded' ? 'refunded' : gain(netOf(bet))}
      </td>
    </tr>
  );
}

/** The newest page, followed by what was fetched earlier, unless that would leave a gap. */
function joined(newest: BetHistory, earlier: BetHistory | undefined): BetHistory {
  const overlap = newest.bets.findIndex(({ number }) => number === earlier?.bets[0]?.number);
  if (!earlier || overlap < 0) return newest;
  return { bets: [...newest.bets.slice(0, overlap), ...earlier.bets], next: earlier.next };
}

function PastBets({ path, newest, wallet }: { path: string; newest: BetHistory; wallet: Wallet }) {
  const [earlier, setEarlier] = useState<BetHistory>();
  const { bets, next } = joined(newest, earlier);
  const { send, refusal } = useRequest();
  if (bets.length === 0) return <p>None of your bets has been settled yet.</p>;

  async function loadOlder(): Promise<void> {
    const older = await fetchJson<BetHistory>(`${path}?before=${next}`);
    setEarlier({ bets: [...bets, ...older.bets], next: older.next });
  }

  return (
    <>
      <BalancePlot balances={balancesOf(bets, wallet)} />
      <div class="past-bets" role="region" aria-label="Past bets" tabIndex={0}>
        <table class="table">
          <thead>
            <tr>
              <th class="wide">Pick</th>
              <th>Chance</th>
              <th>Stake</th>
              <th>Net</th>
            </tr>
          </thead>
          <tbody>
            {bets.map((bet) => (
              <Row key={bet.number} bet={bet} />
            ))}
          </tbody>
        </table>
      </div>
      <div class="row">
        {next !== null && (
          <Button size="small" onClick={(button) => send(button, loadOlder)}>
            Older bets
          </Button>
        )}
        <LinkButton size="small" href={`${path}.csv`} download="bets.csv">
          Export as CSV
        </LinkButton>
      </div>
      {refusal && <p role="alert">{refusal}</p>}
    </>
  );
}

export function History({ room, onClose }: { room: RoomConnection; onClose: () => void }) {
  const path = `api/rooms/${room.id}/history`;
  const { value, problem } = useLoaded(
    () => fetchJson<BetHistory>(path),
    [room.wallet.value.version],
  );
  return (
    <Dialog title="Your bets" onClose={onClose}>
      <OpenBets room={room} />
      {value ? (
        <PastBets path={path} newest={value} wallet={room.wallet.value} />
      ) : (
        <p role="status">{problem ?? 'Loading…'}</p>
      )}
    </Dialog>
  );
}
