import { useMemo } from 'preact/hooks';
import { aboutMode } from '../../../shared/modes/about.ts';
import type { Steer } from '../../../shared/modes/controls.ts';
import { pacedSender } from '../../net/steering.ts';
import type { Projector } from '../../show/projector.ts';
import { GameCounter } from './counter.tsx';
import { PlayerControls } from './player-controls.tsx';

interface RoomGameProps {
  projector: Projector;
  mode: string;
  /** Only for a viewer who is playing. */
  steer?: (steer: Steer) => void;
}

/** What a match that people can play adds to the stage. */
export function RoomGame({ projector, mode, steer }: RoomGameProps) {
  const { controls } = aboutMode(mode);
  const send = useMemo(() => controls && steer && pacedSender(controls, steer), [!steer]);
  return (
    <>
      {send && <PlayerControls {...{ mode, projector, send }} />}
      <GameCounter projector={projector} send={send} />
    </>
  );
}
