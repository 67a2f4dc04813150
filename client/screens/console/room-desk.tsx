import type { Overview, RoomReport } from '../../../shared/console.ts';
import { type Method, sendJson } from '../../net/api.ts';
import { Card } from '../../widgets/card.tsx';
import { Tabs } from '../../widgets/tabs.tsx';
import type { Desk } from './desk.ts';
import { InviteCard } from './invite.tsx';
import { NowCard } from './now.tsx';
import { People } from './people.tsx';
import { PlaylistEditor } from './playlist.tsx';
import { Settings } from './settings.tsx';
import { Staging } from './staging.tsx';
import { usePolled } from './use-polled.ts';

interface RoomDeskProps {
  room: Overview['rooms'][number];
  overview: Overview;
  onChange: () => void;
}

export function RoomDesk({ room, overview, onChange }: RoomDeskProps) {
  const base = `api/host/rooms/${room.id}`;
  const { value: report, refresh } = usePolled<RoomReport>(base);
  if (!report) return <div class="console-desk" />;

  async function act<T>(method: Method, path: string, body?: object): Promise<T> {
    const answer = await sendJson<T>(method, base + path, body);
    refresh();
    onChange();
    return answer;
  }
  const desk: Desk = { id: room.id, report, act, configure: (change) => act('PATCH', '', change) };

  const tabs = [
    { name: 'People', panel: <People desk={desk} /> },
    { name: 'Stage', panel: <Staging desk={desk} /> },
    { name: 'Playlist', panel: <PlaylistEditor desk={desk} /> },
    { name: 'Settings', panel: <Settings desk={desk} usualBetSeconds={overview.betSeconds} /> },
  ];
  return (
    <div class="console-desk">
      <NowCard desk={desk} room={room} />
      <InviteCard desk={desk} overview={overview} onChange={onChange} />
      <Card class="console-tabs">
        <Tabs label="Run this room" tabs={tabs} />
      </Card>
    </div>
  );
}
