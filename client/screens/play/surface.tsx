import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './surface.css';

interface SurfaceProps {
  /** `pressed` is true for the event with which a press begins. */
  onPointer: (event: PointerEvent, pressed: boolean) => void;
  game: string;
  children: ComponentChildren;
}

/** Covers the stage for a player, and keeps hold of a pointer that is pressed on it. */
export function Surface({ onPointer, game, children }: SurfaceProps) {
  const surface = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    surface.current?.closest('.picture')?.scrollIntoView({ block: 'nearest' });
  }, []);

  const hear = (event: PointerEvent): void => {
    if (event.target !== surface.current) return;
    const pressed = event.type === 'pointerdown';
    if (pressed) surface.current?.setPointerCapture(event.pointerId);
    onPointer(event, pressed);
  };
  return (
    <div
      class="surface"
      data-game={game}
      ref={surface}
      onPointerDown={hear}
      onPointerMove={hear}
      onPointerUp={hear}
      onPointerCancel={hear}
      onContextMenu={(event) => event.preventDefault()}
    >
      {children}
    </div>
  );
}
