import './controls.css';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { clamp } from '../../../shared/math/easing.ts';
import { showTimeAt } from '../../../shared/track/warp.ts';
import { useWakeLock } from '../../platform/use-wake-lock.ts';
import type { Projector } from '../../show/projector.ts';
import type { Recording } from '../../show/recording.ts';
import type { Transport } from '../../show/transport.ts';
import { useFrame } from '../../show/use-frame.ts';
import { Button } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { Choice } from '../../widgets/choice.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { clock } from '../../widgets/numbers.ts';
import { useShortcuts } from '../../widgets/use-shortcuts.ts';
import { momentInAddress, momentText, toMoment } from './moments.ts';
import { Timeline } from './timeline.tsx';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8].map((value) => ({ value, content: `${value}×` }));
const FRAME_SECONDS = 1 / 60;
const SKIP_SECONDS = 5;
/** Safari refuses a page that rewrites its address at the pace of a dragged slider. */
const ADDRESS_DELAY_MS = 300;

interface ControlsProps {
  projector: Projector;
  transport: Transport;
  recording: Recording;
  /** It starts from the address's `?t=`, and a pause writes its moment there. */
  addressed: boolean;
}

export function Controls({ projector, transport, recording, addressed }: ControlsProps) {
  const { playhead, chart } = recording;
  const time = useFrame(projector, (frame) => toMoment(frame.time)) ?? 0;
  const end = toMoment(playhead.end);
  const playing = transport.playing.value;
  const seek = (to: number) => transport.seek(showTimeAt(playhead.frames, clamp(to, 0, end)));

  useWakeLock(playing && time < end);
  useLayoutEffect(() => seek(addressed ? momentInAddress() : 0), [playhead]);

  useEffect(() => {
    if (playing || !addressed) return undefined;
    const address = `${location.pathname}?t=${time}`;
    const timer = setTimeout(() => history.replaceState(null, '', address), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [playing, time]);

  function again(): void {
    seek(0);
    transport.play();
  }

  function step(frames: number): void {
    // The clock runs on past the end, and a step back is from the last picture.
    if (time >= end) seek(end);
    transport.step(frames * FRAME_SECONDS);
  }

  const action =
    time >= end
      ? { label: 'Watch again', emoji: '🔁', run: again }
      : playing
        ? { label: 'Pause', emoji: '⏸️', run: () => transport.pause() }
        : { label: 'Play', emoji: '▶️', run: () => transport.play() };

  useShortcuts([
    { key: ' ', run: action.run },
    { key: 'k', run: action.run },
    { key: 'j', run: () => seek(time - SKIP_SECONDS) },
    { key: 'l', run: () => seek(time + SKIP_SECONDS) },
    { key: ',', run: () => step(-1) },
    { key: '.', run: () => step(1) },
  ]);

  return (
    <Card class="controls">
      <Timeline chart={chart} time={time} end={end} onSeek={seek} />
      <Button repeatable label="Previous frame" onClick={() => step(-1)}>
        <Emoji of="⏮️" />
      </Button>
      <Button repeatable tint="yellow" label={action.label} onClick={action.run}>
        <Emoji of={action.emoji} />
      </Button>
      <Button repeatable label="Next frame" onClick={() => step(1)}>
        <Emoji of="⏭️" />
      </Button>
      <span class="controls-time">
        {playing ? clock(time) : momentText(time)} / {clock(end)}
      </span>
      <Choice
        bare
        label="Speed"
        options={SPEEDS}
        value={transport.speed.value}
        onChange={(speed) => transport.setSpeed(speed)}
      />
    </Card>
  );
}
