import './screening.css';
import { useLayoutEffect } from 'preact/hooks';
import type { Screening } from '../../../shared/room/protocol.ts';
import { fetchReplay } from '../../net/api.ts';
import type { RoomState } from '../../net/room-state.ts';
import type { Projector } from '../../show/projector.ts';
import { openRecording } from '../../show/recording.ts';
import { Chip } from '../../widgets/chip.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { KillFeed } from '../scoreboards/kill-feed.tsx';
import { Callouts } from '../show/callouts.tsx';
import { Winner } from '../show/winner.tsx';

interface ScreeningProps {
  room: RoomState;
  projector: Projector;
  screening: Screening;
}

/** The replay that the host is showing, in step with the room. Key it by its match. */
export function ScreenedReplay({ room, projector, screening }: ScreeningProps) {
  const { value: recording, problem } = useLoaded(async () =>
    openRecording(await fetchReplay(screening.match)),
  );

  useLayoutEffect(() => {
    if (!recording) return;
    const { from, until } = screening;
    const secondsLeft = () => ((room.phaseEndsAt.peek() ?? Infinity) - performance.now()) / 1000;
    projector.play(recording.playhead, { showTime: () => Math.max(from, until - secondsLeft()) });
  }, [recording, screening]);

  return (
    <>
      {recording && (
        <>
          <KillFeed projector={projector} />
          <Callouts projector={projector} lineup={recording.lineup} />
          <Winner projector={projector} lineup={recording.lineup} />
        </>
      )}
      <p class="screening-tag" role="status">
        <Chip tint="red">
          <Emoji of="📼" />
          {problem ?? 'Replay'}
        </Chip>
      </p>
    </>
  );
}
