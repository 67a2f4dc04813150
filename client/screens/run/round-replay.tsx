import { useEffect, useMemo } from 'preact/hooks';
import { Playhead } from '../../../shared/track/playhead.ts';
import { fetchRoundTrack } from '../../net/run-api.ts';
import { Projector } from '../../show/projector.ts';
import { Transport } from '../../show/transport.ts';
import { useFrame } from '../../show/use-frame.ts';
import { useLoaded } from '../../widgets/use-loaded.ts';
import { RoundBoard } from '../scoreboards/round-board.tsx';
import { Picture } from '../show/picture.tsx';

const LINGER_SECONDS = 1.5;

interface RoundReplayProps {
  run: string;
  round: number;
  onEnd: () => void;
}

/** Plays one stored round. Give it a new `key` for another. */
export function RoundReplay({ run, round, onEnd }: RoundReplayProps) {
  const projector = useMemo(() => new Projector(), []);
  const { value: playhead, problem } = useLoaded(async () =>
    Playhead.of(await fetchRoundTrack(run, round)),
  );
  const ended = useFrame(
    projector,
    ({ scene, showTime }) => showTime > (scene.outcome?.seconds ?? Infinity) + LINGER_SECONDS,
  );
  useEffect(
    () => playhead && projector.play(playhead, new Transport(), { steered: true }),
    [playhead],
  );
  useEffect(() => (ended ? onEnd() : undefined), [ended]);
  useEffect(() => document.querySelector('.picture')?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <Picture projector={projector} board={<RoundBoard projector={projector} />}>
      {problem && (
        <p class="shout" role="alert">
          {problem}
        </p>
      )}
    </Picture>
  );
}
