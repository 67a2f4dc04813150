import { useRef, useState } from 'preact/hooks';
import type { SpotName } from '../../../shared/modes/run/spots.ts';

/** A press that moves less than this is a tap. */
const SLOP_PIXELS = 8;
/** A card that is let go this near a spot lands on it. */
const SNAP_PIXELS = 40;

export interface Drag {
  key: number;
  x: number;
  y: number;
  over: SpotName | undefined;
}

type Touched = PointerEvent & { currentTarget: HTMLElement };

function spotNear(x: number, y: number): SpotName | undefined {
  const [nearest] = Array.from(document.querySelectorAll<HTMLElement>('[data-spot]'), (spot) => {
    const { left, right, top, bottom } = spot.getBoundingClientRect();
    const gap = Math.hypot(Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0));
    return { name: spot.dataset.spot as SpotName, gap };
  }).toSorted((a, b) => a.gap - b.gap);
  return nearest && nearest.gap <= SNAP_PIXELS ? nearest.name : undefined;
}

/** Drags cards, by mouse or finger, onto whichever elements have a `data-spot`. */
export function useDrag(
  onPickUp: (key: number) => void,
  onDrop: (key: number, at: SpotName) => void,
) {
  const [drag, setDrag] = useState<Drag>();
  const press = useRef<{ x: number; y: number; down: boolean; dragged: boolean }>(undefined);

  function letGo(): void {
    if (press.current) press.current.down = false;
    setDrag(undefined);
  }

  const handle = (key: number) => ({
    onPointerDown({ clientX: x, clientY: y, currentTarget, pointerId, button }: Touched) {
      press.current = { x, y, down: button === 0, dragged: false };
      currentTarget.setPointerCapture(pointerId);
    },
    onPointerMove({ clientX: x, clientY: y }: Touched) {
      const start = press.current;
      if (!start?.down) return;
      if (!start.dragged && Math.hypot(x - start.x, y - start.y) < SLOP_PIXELS) return;
      if (!start.dragged) onPickUp(key);
      start.dragged = true;
      setDrag({ key, x, y, over: spotNear(x, y) });
    },
    onPointerUp({ clientX, clientY }: Touched) {
      const at = press.current?.dragged && spotNear(clientX, clientY);
      letGo();
      if (at) onDrop(key, at);
    },
    onPointerCancel: letGo,
    /** Chromium would take a flick for a fling, and spend the next tap on stopping it. */
    onTouchMove(event: TouchEvent) {
      if (press.current?.dragged) event.preventDefault();
    },
  });

  /** A mouse clicks at the end of a drag too. A key's click has no count. */
  const endsDrag = ({ detail }: MouseEvent): boolean =>
    detail > 0 && press.current?.dragged === true;
  return { drag, handle, endsDrag };
}
