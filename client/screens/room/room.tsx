import { useEffect, useMemo } from 'preact/hooks';
import { MAIN_ROOM } from '../../../shared/room/protocol.ts';
import { RoomConnection } from '../../net/room-connection.ts';
import { useWakeLock } from '../../platform/use-wake-lock.ts';
import { Card } from '../../widgets/card.tsx';
import { Tabs } from '../../widgets/tabs.tsx';
import { Chat } from '../crowd/chat.tsx';
import { MoveInPrompt } from '../crowd/moving-prompt.tsx';
import { OtherRooms } from '../crowd/other-rooms.tsx';
import { Leaders } from '../crowd/panels.ts';
import { PartyCard } from '../party/panels.ts';
import { Apron } from '../programme/apron.tsx';
import { DeadEnd } from '../shell/dead-end.tsx';
import { Shell } from '../shell/shell.tsx';
import { MatchList } from '../show/match-list.tsx';
import { Witness } from '../verify/witness.ts';
import { BetSlip } from './bet-slip.tsx';
import { ConnectionChip } from './connection.tsx';
import { LiveShow } from './live-show.tsx';
import { MissedPayouts } from './payouts.tsx';
import { BalanceChip, Wallet } from './wallet.tsx';
import '../show/ringside.css';

const REMOVALS = {
  kicked: { title: 'Sent out', reason: 'The host has sent you out of this room.' },
  banned: { title: 'Banned', reason: 'The host has banned you from this room.' },
};
const MISSING = 'This room has closed, it needs an invitation, or its link is wrong.';

export function Room({ id }: { id: string }) {
  const room = useMemo(() => new RoomConnection(id || MAIN_ROOM), [id]);
  useEffect(() => () => room.close(), [room]);
  useWakeLock(room.name.value !== undefined && !room.crowd.removed.value);

  const removal = room.crowd.removed.value;
  if (removal) return <DeadEnd {...REMOVALS[removal]} />;
  if (room.status.value === 'missing') {
    return <DeadEnd title="No such room" reason={MISSING} />;
  }
  const status = (
    <>
      <ConnectionChip room={room} />
      <BalanceChip room={room} />
    </>
  );
  const party = room.party.value;
  const tabs = [
    { name: 'Chat', panel: <Chat room={room} /> },
    { name: 'Fights', panel: <MatchList matches={room.recent.value} /> },
    { name: 'Leaders', panel: <Leaders room={room} /> },
    { name: 'Wallet', panel: <Wallet room={room} /> },
  ];
  return (
    <Shell title={room.name.value ?? 'Live'} status={status} class="ringside">
      <div>
        <LiveShow room={room}>
          <MissedPayouts room={room} />
        </LiveShow>
        <Apron room={room} />
      </div>
      <div>
        {(!party || party.stage === 'fight') && <BetSlip room={room} />}
        {party && <PartyCard party={party} offer={room.offer.value} />}
        <Card>
          <Tabs label="This room" tabs={tabs} />
        </Card>
      </div>
      <OtherRooms room={room} />
      {room.name.value !== undefined && <Witness room={room} />}
      <MoveInPrompt />
    </Shell>
  );
}
