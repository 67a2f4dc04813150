import './controls.css';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { clamp } from '../../../shared/math/easing.ts';
import type { Playhead } from '../../../shared/track/playhead.ts';
import { showTimeAt } from '../../../shared/track/warp.ts';
import type { Projector } from '../../show/projector.ts';
import type { Transport } from '../../show/transport.ts';
import { Button } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { Choice } from '../../widgets/choice.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { clock } from '../../widgets/numbers.ts';
import { Slider } from '../../widgets/slider.tsx';
import { useFrame } from '../show/use-frame.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4].map((value) => ({ value, content: `${value}×` }));
/** The seek bar and the address count tenths of a second. */
const STEPS_PER_SECOND = 10;
/** Safari refuses a page that rewrites its address at the pace of a dragged slider. */
const ADDRESS_DELAY_MS = 300;

const toStep = (seconds: number): number =>
  Math.round(seconds * STEPS_PER_SECOND) / STEPS_PER_SECOND;

interface ControlsProps {
  projector: Projector;
  transport: Transport;
  playhead: Playhead;
}

/** Pause, seek and speed. It starts from the address's `?t=`, and a pause writes its moment there. */
export function Controls({ projector, transport, playhead }: ControlsProps) {
  const time = useFrame(projector, (frame) => toStep(frame.time)) ?? 0;
  const end = toStep(playhead.end);
  const playing = transport.playing.value;
  const seek = (to: number) => transport.seek(showTimeAt(playhead.frames, clamp(to, 0, end)));

  useLayoutEffect(() => {
    seek(Number.parseFloat(new URL(location.href).searchParams.get('t') ?? '') || 0);
  }, [playhead]);

  useEffect(() => {
    if (playing) return undefined;
    const address = `${location.pathname}?t=${time}`;
    const timer = setTimeout(() => history.replaceState(null, '', address), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [playing, time]);

  function again(): void {
    seek(0);
    transport.play();
  }

  const action =
    time >= end
      ? { label: 'Watch again', emoji: '🔁', run: again }
      : playing
        ? { label: 'Pause', emoji: '⏸️', run: () => transport.pause() }
        : { label: 'Play', emoji: '▶️', run: () => transport.play() };

  return (
    <Card class="controls">
      <Button label={action.label} onClick={action.run}>
        <Emoji of={action.emoji} />
      </Button>
      <Slider
        bare
        label="Seek"
        value={time}
        min={0}
        max={end}
        step={1 / STEPS_PER_SECOND}
        format={clock}
        onChange={seek}
      />
      <span class="controls-time">
        {clock(time)} / {clock(end)}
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
