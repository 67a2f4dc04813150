import type { MatchDetails } from '../../../shared/api/library.ts';
import { fetchJson, fetchMatches, fetchReplay } from '../../net/api.ts';
import { openRecording } from '../../show/recording.ts';
import { Card } from '../../widgets/card.tsx';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { DeadEnd } from '../shell/dead-end.tsx';
import { Shell } from '../shell/shell.tsx';
import { MatchList } from '../show/match-list.tsx';
import { FileGate } from './file-gate.tsx';
import { Player } from './player.tsx';

function MoreFights({ after: { id, room } }: { after: MatchDetails }) {
  const { value: page, problem } = useLoaded(() => fetchMatches({ room: room.id }));
  return (
    <Card
      title="More fights"
      tint="blue"
      aside={<a href={room.id ? `replays?room=${room.id}` : 'replays'}>Search</a>}
    >
      <div class="scrolls">
        {page && (
          <MatchList hideResults matches={page.matches.filter((match) => match.id !== id)} />
        )}
        {problem}
      </div>
    </Card>
  );
}

function StoredReplay({ id }: { id: string }) {
  const { value, problem } = useLoaded(() =>
    Promise.all([
      fetchReplay(id).then(openRecording),
      fetchJson<MatchDetails>(`api/matches/${id}`),
    ]),
  );
  if (problem) return <DeadEnd title="No replay" reason={problem} />;
  if (!value) {
    return (
      <Shell title="Replay">
        <p role="status">Loading the replay…</p>
      </Shell>
    );
  }
  const [recording, stored] = value;
  return (
    <Player recording={recording} stored={stored}>
      <MoreFights after={stored} />
    </Player>
  );
}

export const ReplayPage = ({ id }: { id: string }) => (
  <FileGate>{() => <StoredReplay id={id} />}</FileGate>
);
