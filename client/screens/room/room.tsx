import '../show/ringside.css';
import { useEffect, useMemo } from 'preact/hooks';
import { MAIN_ROOM } from '../../../shared/protocol.ts';
import { RoomConnection } from '../../net/room-connection.ts';
import { Card } from '../../widgets/card.tsx';
import { Tabs } from '../../widgets/tabs.tsx';
import { Apron } from '../programme/apron.tsx';
import { DeadEnd } from '../shell/dead-end.tsx';
import { Shell } from '../shell/shell.tsx';
import { MatchList } from '../show/match-list.tsx';
import { BetSlip } from './bet-slip.tsx';
import { ConnectionChip } from './connection.tsx';
import { LiveShow } from './live-show.tsx';
import { BalanceChip, Wallet } from './wallet.tsx';

export function Room({ id }: { id: string }) {
  const room = useMemo(() => new RoomConnection(id || MAIN_ROOM), [id]);
  useEffect(() => () => room.close(), [room]);

  if (room.status.value === 'missing') {
    return <DeadEnd title="No such room" reason="This room has closed, or its link is wrong." />;
  }
  const status = (
    <>
      <ConnectionChip room={room} />
      <BalanceChip room={room} />
    </>
  );
  const tabs = [
    { name: 'Recent fights', panel: <MatchList matches={room.recent.value} /> },
    { name: 'Wallet', panel: <Wallet room={room} /> },
  ];
  return (
    <Shell title={room.name.value ?? 'Live'} status={status} class="ringside">
      <div>
        <LiveShow room={room} />
        <Apron room={room} />
      </div>
      <div>
        <BetSlip room={room} />
        <Card>
          <Tabs label="This room" tabs={tabs} />
        </Card>
      </div>
    </Shell>
  );
}
