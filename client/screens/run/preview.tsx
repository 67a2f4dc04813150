// What the placed cards will do: each ball's first flight, and which cards act on which.
import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { BUILT_IN_STATS } from '../../../shared/engine/stats.ts';
import { DEGREE, wrapAngle } from '../../../shared/math/trig.ts';
import { AIM_STEP_DEGREES, pathFrom } from '../../../shared/modes/run/launch.ts';
import { linkedBy } from '../../../shared/modes/run/links.ts';
import { BOX_RADIUS, type SpotName, SPOTS } from '../../../shared/modes/run/spots.ts';
import type { RunView } from '../../../shared/modes/run/view.ts';
import { repeatable } from '../../widgets/double-press.ts';

type OnTable = RunView['table'][number];

/** From a ball's centre to its arrow. */
const ARROW_OUT_PX = 24;
/** A tap or a press turns the arrow this far. */
const TURN_DEGREES = 45;
const TURN_KEYS: Record<string, number> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
};

export function placeOf({ x, y }: { x: number; y: number }) {
  const share = (pixels: number) => `${50 + (50 * pixels) / BOX_RADIUS}%`;
  return { left: share(x), top: share(y) };
}

/** Each pair is a card that acts on another, and that other. */
export const linksOn = <T extends Pick<OnTable, 'kind' | 'at' | 'links' | 'fires'>>(table: T[]) =>
  table.flatMap((from, index) =>
    linkedBy(table, index).flatMap((to) => (table[to] ? { from, to: table[to] } : [])),
  );

const Drawing = ({ children }: { children: ComponentChildren }) => (
  <svg
    class="preview"
    viewBox={`${-BOX_RADIUS} ${-BOX_RADIUS} ${2 * BOX_RADIUS} ${2 * BOX_RADIUS}`}
    aria-hidden
  >
    {children}
  </svg>
);

export const LinkLines = ({
  links,
}: {
  links: { from: { at: SpotName }; to: { at: SpotName } }[];
}) => (
  <Drawing>
    {links.map(({ from, to }, i) => (
      <g key={i} class="preview-link">
        <line x1={SPOTS[from.at].x} y1={SPOTS[from.at].y} x2={SPOTS[to.at].x} y2={SPOTS[to.at].y} />
        <circle cx={SPOTS[to.at].x} cy={SPOTS[to.at].y} r={17} />
      </g>
    ))}
  </Drawing>
);

interface AimProps {
  ball: OnTable & { aim: number };
  gravity: number;
  /** Without it, the arrow only shows. */
  onAim?: (degrees: number) => Promise<unknown>;
}

/** A ball's path, and the arrow that is dragged, tapped or turned by keys to change it. */
export function Aim({
  ball: { at, aim: saved, name, size = BUILT_IN_STATS.size.start },
  gravity,
  onAim,
}: AimProps) {
  /** What it is being turned to, until the server has that. */
  const [turned, setTurned] = useState<number>();
  const dragged = useRef(false);
  const aim = turned ?? saved;
  const spot = SPOTS[at];
  const path = pathFrom(at, aim, gravity, size);

  function save(degrees: number): void {
    const wrapped = (degrees + 360) % 360;
    setTurned(wrapped);
    void onAim?.(wrapped).finally(() => setTurned((now) => (now === wrapped ? undefined : now)));
  }
  function drag({ currentTarget, clientX, clientY, buttons }: PointerEvent): void {
    const box = (currentTarget as Element).closest('.spots')?.getBoundingClientRect();
    if (!box || buttons === 0) return;
    const x = ((clientX - box.left) / box.width - 0.5) * 2 * BOX_RADIUS - spot.x;
    const y = ((clientY - box.top) / box.height - 0.5) * 2 * BOX_RADIUS - spot.y;
    const degrees =
      (Math.round(Math.atan2(y, x) / DEGREE / AIM_STEP_DEGREES) * AIM_STEP_DEGREES + 360) % 360;
    // A finger that lands on the arrow's edge is still a tap.
    dragged.current ||=
      Math.abs(wrapAngle((degrees - aim) * DEGREE)) > 2 * AIM_STEP_DEGREES * DEGREE;
    if (dragged.current) setTurned(degrees);
  }
  function turnByKey(event: KeyboardEvent): void {
    const way = TURN_KEYS[event.key];
    if (!way) return;
    event.preventDefault();
    save(aim + way * AIM_STEP_DEGREES);
  }

  const tip = {
    x: spot.x + ARROW_OUT_PX * Math.cos(aim * DEGREE),
    y: spot.y + ARROW_OUT_PX * Math.sin(aim * DEGREE),
  };
  return (
    <>
      <Drawing>
        <polyline class="preview-path" points={path.map(({ x, y }) => `${x},${y}`).join(' ')} />
        <circle class="preview-landing" cx={path.at(-1)?.x} cy={path.at(-1)?.y} r={size} />
      </Drawing>
      {onAim && (
        <div
          {...repeatable}
          class="aim"
          role="slider"
          tabIndex={0}
          aria-label={`Aim ${name}`}
          aria-valuemin={0}
          aria-valuemax={359}
          aria-valuenow={aim}
          style={{ ...placeOf(tip), rotate: `${aim}deg` }}
          onPointerDown={({ currentTarget, pointerId }) => {
            dragged.current = false;
            currentTarget.setPointerCapture(pointerId);
          }}
          onPointerMove={drag}
          onPointerUp={() => save(dragged.current ? aim : aim + TURN_DEGREES)}
          // A tap's click would land on whatever the arrow has just uncovered.
          onTouchEnd={(event) => event.preventDefault()}
          onPointerCancel={() => setTurned(undefined)}
          onKeyDown={turnByKey}
        />
      )}
    </>
  );
}
