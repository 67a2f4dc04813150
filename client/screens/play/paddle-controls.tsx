import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { PredictedPaddle } from '../../net/predicted-paddle.ts';
import { Chip } from '../../widgets/chip.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { type ControlsProps, ownEntityIn, pointOn, useHeldKeys } from './hands.ts';
import { Surface } from './surface.tsx';

const KEYS: Record<string, -1 | 1> = { ArrowUp: -1, KeyW: -1, ArrowDown: 1, KeyS: 1 };

/** Lets a player steer by keys, mouse or finger, and draws their paddle where they have put it. */
export function PaddleControls({ projector, send }: ControlsProps) {
  const paddle = useMemo(() => new PredictedPaddle((y) => send({ y })), []);
  /** While the bot has it. */
  const [idleSeat, setIdleSeat] = useState<number>();
  useHeldKeys(KEYS, (held) => paddle.push(held.at(-1) ?? 0));
  useLayoutEffect(
    () =>
      projector.onFrame(({ scene }) => {
        const own = ownEntityIn(scene);
        if (own) own.y = paddle.frame(own.y, performance.now() / 1000);
        setIdleSeat(paddle.steering ? undefined : own?.side);
      }),
    [],
  );

  function point(event: PointerEvent): void {
    const at = event.buttons !== 0 && pointOn(projector, event);
    if (at) paddle.goTo(at.y);
  }

  return (
    <Surface game="rally" onPointer={point}>
      {idleSeat !== undefined && (
        <Chip tint="yellow">
          <Emoji of={idleSeat === 0 ? '👈' : '👉'} />
          Your paddle! Drag, or use ↑ ↓
        </Chip>
      )}
    </Surface>
  );
}
