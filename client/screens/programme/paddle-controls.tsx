import './paddle-controls.css';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isA } from '../../../shared/track/entity.ts';
import { PredictedPaddle } from '../../net/predicted-paddle.ts';
import type { RoomConnection } from '../../net/room-connection.ts';
import { isOwn } from '../../show/own-badge.ts';
import type { Projector } from '../../show/projector.ts';
import { Chip } from '../../widgets/chip.tsx';
import { Emoji } from '../../widgets/emoji.tsx';

/** By position, so that W and S are where they should be on any keyboard. */
const KEYS: Record<string, -1 | 1> = { ArrowUp: -1, KeyW: -1, ArrowDown: 1, KeyS: 1 };

interface PaddleControlsProps {
  room: RoomConnection;
  projector: Projector;
  seat: number;
}

const isTyping = ({ target }: Event): boolean =>
  target instanceof Element && target.matches('input:not([type=radio]), textarea, select');

/** Lets a player steer by keys, mouse or finger, and draws their paddle where they have put it. */
export function PaddleControls({ room, projector, seat }: PaddleControlsProps) {
  // After a lost connection the bot has the seat again, and the track is a new one.
  const fight = room.fight.value;
  const paddle = useMemo(() => new PredictedPaddle((y) => room.steer(y)), [fight]);
  const [steering, setSteering] = useState(false);
  const surface = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    surface.current?.scrollIntoView({ block: 'nearest' });
    const held = new Set<string>();
    const follow = () => paddle.push(KEYS[[...held].at(-1) ?? ''] ?? 0);
    const press = (event: KeyboardEvent): void => {
      if (!KEYS[event.code] || isTyping(event) || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      held.add(event.code);
      follow();
    };
    const lift = (event: KeyboardEvent) => held.delete(event.code) && follow();
    const liftAll = (): void => {
      if (held.size > 0) paddle.push(0);
      held.clear();
    };

    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('keydown', press, { signal });
    addEventListener('keyup', lift, { signal });
    addEventListener('blur', liftAll, { signal });
    const stopFrames = projector.onFrame(({ scene }) => {
      for (const entity of scene.entities.values()) {
        if (!isA(entity, 'paddle') || !isOwn(entity.look)) continue;
        entity.y = paddle.frame(entity.y, performance.now() / 1000);
      }
      setSteering(paddle.steering);
    });
    return () => {
      listening.abort();
      stopFrames();
    };
  }, [paddle]);

  function point(event: PointerEvent): void {
    const view = projector.stage?.view;
    const box = surface.current?.getBoundingClientRect();
    if (!view || !box || event.buttons === 0) return;
    const fromCentre = event.clientY - (box.top + box.height / 2);
    paddle.goTo((fromCentre * devicePixelRatio) / (view.pixelSize * view.zoom));
  }

  function grab(event: PointerEvent): void {
    surface.current?.setPointerCapture(event.pointerId);
    point(event);
  }

  return (
    <div class="paddle-controls" ref={surface} onPointerDown={grab} onPointerMove={point}>
      {!steering && (
        <Chip tint="yellow">
          <Emoji of={seat === 0 ? '👈' : '👉'} />
          Your paddle! Drag, or use ↑ ↓
        </Chip>
      )}
    </div>
  );
}
