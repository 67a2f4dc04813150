import '../show/ringside.css';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { type Replay, readReplay } from '../../../shared/replay/replay-file.ts';
import { Playhead } from '../../../shared/track/playhead.ts';
import { fetchMatches, fetchReplay, replayUrl } from '../../net/api.ts';
import { Projector } from '../../show/projector.ts';
import { Transport } from '../../show/transport.ts';
import { LinkButton } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { KillFeed } from '../scoreboards/kill-feed.tsx';
import { Scoreboard } from '../scoreboards/scoreboard.tsx';
import { DeadEnd } from '../shell/dead-end.tsx';
import { Shell } from '../shell/shell.tsx';
import { Callouts } from '../show/callouts.tsx';
import { MatchList } from '../show/match-list.tsx';
import { Picture } from '../show/picture.tsx';
import { lineupIn } from '../show/track-lineup.ts';
import { Winner } from '../show/winner.tsx';
import { Controls } from './controls.tsx';

const dateFormat = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function MoreFights({ except }: { except: string }) {
  const { value: page, problem } = useLoaded(fetchMatches);
  return (
    <Card title="More fights" tint="blue">
      <div class="scrolls">
        {page && <MatchList matches={page.matches.filter(({ id }) => id !== except)} />}
        {problem}
      </div>
    </Card>
  );
}

function Player({ id, replay }: { id: string; replay: Replay }) {
  const { projector, transport, playhead, lineup } = useMemo(() => {
    const playhead = Playhead.of(replay.track);
    const lineup = lineupIn(playhead.scene);
    return { projector: new Projector(), transport: new Transport(), playhead, lineup };
  }, [replay]);
  useLayoutEffect(() => projector.play(playhead, transport), [playhead]);

  const names = lineup.map(({ name }) => name);
  const title = names.length === 2 ? names.join(' vs ') : `${names.length} sides`;
  return (
    <Shell title={title} class="ringside">
      <div>
        <Picture projector={projector} board={<Scoreboard projector={projector} />}>
          <KillFeed projector={projector} />
          <Callouts projector={projector} lineup={lineup} />
          <Winner projector={projector} lineup={lineup} />
        </Picture>
        <Controls projector={projector} transport={transport} playhead={playhead} />
      </div>
      <div>
        <Card title="Replay">
          <div>
            <p>{title}</p>
            {replay.playedAt !== undefined && (
              <p class="soft">{dateFormat.format(replay.playedAt)}</p>
            )}
          </div>
          <div class="row">
            <LinkButton tint="green" href="./">
              Watch live
            </LinkButton>
            <LinkButton href={replayUrl(id).href} download="">
              Download
            </LinkButton>
          </div>
        </Card>
        <MoreFights except={id} />
      </div>
    </Shell>
  );
}

export function ReplayPage({ id }: { id: string }) {
  const { value: replay, problem } = useLoaded(async () => readReplay(await fetchReplay(id)));
  if (problem) return <DeadEnd title="No replay" reason={problem} />;
  if (replay) return <Player id={id} replay={replay} />;
  return (
    <Shell title="Replay">
      <p role="status">Loading the replay…</p>
    </Shell>
  );
}
