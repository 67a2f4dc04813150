import { useState } from 'preact/hooks';
import type { Overview, RoomReport } from '../../../shared/api/console.ts';
import { fetchJson, type Method, sendJson } from '../../net/api.ts';
import { Card } from '../../widgets/card.tsx';
import { Tabs } from '../../widgets/tabs.tsx';
import { usePolled } from '../../widgets/use-polled.ts';
import type { Desk } from './desk.ts';
import { FirstRun } from './first-run.tsx';
import { InviteCard } from './invite.tsx';
import { NowCard } from './now.tsx';
import { PartyDesk } from './party.tsx';
import { People } from './people.tsx';
import { PlaylistEditor } from './playlist.tsx';
import { Settings } from './settings.tsx';
import { Staging } from './staging.tsx';
import { Stream } from './stream.tsx';
import { useSettings } from './use-settings.ts';

interface RoomDeskProps {
  room: Overview['rooms'][number];
  overview: Overview;
  onChange: () => void;
}

const pathTo = ({ id }: RoomDeskProps['room']): string => `api/host/rooms/${id}`;

export function RoomDesk(props: RoomDeskProps) {
  const { value: report, refresh } = usePolled<RoomReport>(pathTo(props.room));
  if (!report) return <div class="console-desk" />;
  return <Panels {...props} report={report} refresh={refresh} />;
}

function Panels(props: RoomDeskProps & { report: RoomReport; refresh: () => void }) {
  const { room, overview, onChange, report, refresh } = props;

  /** After a refusal too, which may mean that the report is out of date. */
  const act = <T,>(method: Method, path: string, body?: object): Promise<T> =>
    sendJson<T>(method, pathTo(room) + path, body).finally(() => {
      refresh();
      onChange();
    });
  const saving = useSettings(report.settings, (body) => act('PATCH', '', body));
  const fetchReport = () => fetchJson<RoomReport>(pathTo(room));
  const desk: Desk = { id: room.id, report, fetchReport, act, ...saving };

  const [tab, openTab] = useState(report.party ? 'Party' : undefined);
  const tabs = [
    { name: 'People', panel: <People desk={desk} /> },
    { name: 'Party', panel: <PartyDesk {...{ desk, overview, onChange }} /> },
    { name: 'Stream', panel: <Stream desk={desk} />, lasting: true },
    { name: 'Stage', panel: <Staging desk={desk} />, lasting: true },
    { name: 'Playlist', panel: <PlaylistEditor desk={desk} /> },
    {
      name: 'Settings',
      panel: <Settings desk={desk} usualBetSeconds={overview.betSeconds} />,
      lasting: true,
    },
  ];
  return (
    <div class="console-desk">
      <div class="stack">
        <FirstRun {...{ desk, openTab }} />
        {report.party?.stage !== 'lobby' && <NowCard desk={desk} room={room} />}
      </div>
      <InviteCard desk={desk} overview={overview} onChange={onChange} />
      <Card class="console-tabs">
        <Tabs label="Run this room" tabs={tabs} choice={[tab, openTab]} />
      </Card>
    </div>
  );
}
