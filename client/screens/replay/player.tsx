import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { MatchDetails } from '../../../shared/api/library.ts';
import { aboutMode } from '../../../shared/modes/about.ts';
import { MAIN_ROOM } from '../../../shared/room/protocol.ts';
import { replayUrl } from '../../net/api.ts';
import { Projector } from '../../show/projector.ts';
import type { Recording } from '../../show/recording.ts';
import { Transport } from '../../show/transport.ts';
import { Button, LinkButton } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { EmojiText, withEmoji } from '../../widgets/emoji-text.tsx';
import { lazy } from '../../widgets/lazy.tsx';
import { KillFeed } from '../scoreboards/kill-feed.tsx';
import { Scoreboard } from '../scoreboards/scoreboard.tsx';
import { Shell } from '../shell/shell.tsx';
import { Callouts } from '../show/callouts.tsx';
import { Highlights, When } from '../show/match-facts.tsx';
import { Picture } from '../show/picture.tsx';
import { Winner } from '../show/winner.tsx';
import { Controls } from './controls.tsx';
import { toMoment } from './moments.ts';
import '../show/ringside.css';
import './player.css';

const Verifier = lazy(async () => (await import('../verify/verifier.tsx')).Verifier);
const ClipMaker = lazy(async () => (await import('./clip-maker.tsx')).ClipMaker);
const Share = lazy(async () => (await import('./share.tsx')).Share);
const ShowToRoom = lazy(async () => (await import('./show-to-room.tsx')).ShowToRoom);

const DeleteReplay = lazy(async () => (await import('./delete-replay.tsx')).DeleteReplay);

const GameCounter = lazy(async () => (await import('../play/counter.tsx')).GameCounter);

type Tool = 'share' | 'clip' | 'verify' | 'show' | 'delete';

interface PlayerProps {
  recording: Recording;
  /** None for a file. */
  stored?: MatchDetails;
  /** Where one that is not stored came from. */
  origin?: string;
  /** The panel under the replay's own. */
  children: ComponentChildren;
}

export function Player({ recording, stored, origin = 'From a file', children }: PlayerProps) {
  const { replay, playhead, lineup, title } = recording;
  const projector = useMemo(() => new Projector(), []);
  const transport = useMemo(() => new Transport(), [recording]);
  useLayoutEffect(() => {
    void transport.holdUntil(projector.ready);
    projector.play(playhead, transport);
  }, [recording]);

  const [tool, setTool] = useState<{ name: Tool; moment: number }>();
  useLayoutEffect(() => void (projector.frozen = tool?.name === 'clip'), [tool]);
  const opened = { moment: tool?.moment ?? 0, onClose: () => setTool(undefined) };
  function toolButton(name: Tool, emoji: string, words: string) {
    function open(): void {
      transport.pause();
      // Nobody means to start from the moment when it is all over.
      setTool({ name, moment: playhead.time < playhead.end ? toMoment(playhead.time) : 0 });
    }
    return (
      <Button onClick={open}>
        <Emoji of={emoji} />
        {words}
      </Button>
    );
  }

  return (
    <Shell title={title} class="ringside">
      <div>
        <Picture projector={projector} board={<Scoreboard projector={projector} />}>
          <KillFeed projector={projector} />
          <Callouts projector={projector} lineup={lineup} />
          {aboutMode(replay.spec.mode).controls && <GameCounter projector={projector} />}
          <Winner projector={projector} lineup={lineup} everyone />
        </Picture>
        <Controls {...{ projector, transport, recording }} addressed={stored !== undefined} />
      </div>
      <div>
        <Card title={withEmoji(title)} class="playbill">
          <p class="playbill-facts">
            <span class="soft">
              {stored ? <EmojiText text={stored.room.name} /> : origin}
              {replay.playedAt !== undefined && (
                <>
                  {stored ? ' · ' : ' that gives its date as '}
                  <When time={replay.playedAt} />
                </>
              )}
            </span>
            <Highlights of={stored?.highlights} />
          </p>
          <div class="playbill-tools">
            {stored && toolButton('share', '🔗', 'Share')}
            {toolButton('clip', '🎬', 'Export a clip')}
            {toolButton('verify', '🔍', 'Verify this fight')}
            {stored && (
              <LinkButton href={replayUrl(stored.id).href} download="">
                <Emoji of="💾" />
                Download
              </LinkButton>
            )}
            {stored?.host && toolButton('show', '📣', 'Show to a room')}
            {stored?.host && toolButton('delete', '🗑️', 'Delete')}
            {stored && (
              <LinkButton tint="green" href={`r/${stored.room.id ?? MAIN_ROOM}`}>
                Watch live
              </LinkButton>
            )}
          </div>
        </Card>
        {children}
      </div>
      {tool?.name === 'share' && stored && <Share match={stored} {...opened} />}
      {tool?.name === 'show' && stored && <ShowToRoom match={stored} {...opened} />}
      {tool?.name === 'delete' && stored && (
        <DeleteReplay match={stored} onClose={opened.onClose} />
      )}
      {tool?.name === 'clip' && (
        <ClipMaker recording={recording} series={stored?.series ?? []} {...opened} />
      )}
      {tool?.name === 'verify' && (
        <Verifier recording={recording} id={stored?.id ?? replay.id} onClose={opened.onClose} />
      )}
    </Shell>
  );
}
