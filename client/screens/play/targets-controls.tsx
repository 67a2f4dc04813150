import { useLayoutEffect, useMemo } from 'preact/hooks';
import { totalOf } from '../../../shared/engine/score.ts';
import { onField } from '../../../shared/modes/targets/controls.ts';
import { isA } from '../../../shared/track/entity.ts';
import { toTicks } from '../../../shared/track/ticks.ts';
import { cueAt } from '../../juice/cue.ts';
import { liveScoreIn } from '../../show/scoreboard.ts';
import { sameData, useFrame } from '../../show/use-frame.ts';
import { Button } from '../../widgets/button.tsx';
import { Chip } from '../../widgets/chip.tsx';
import { type ControlsProps, ownEntityIn, pointOn, useHeldKeys } from './hands.ts';
import { Surface } from './surface.tsx';

type Point = { x: number; y: number };

const [LEFT, RIGHT, UP, DOWN] = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];
const KEYS: Record<string, Point | 'click' | 'cash-out'> = {
  ArrowLeft: LEFT,
  KeyA: LEFT,
  ArrowRight: RIGHT,
  KeyD: RIGHT,
  ArrowUp: UP,
  KeyW: UP,
  ArrowDown: DOWN,
  KeyS: DOWN,
  Space: 'click',
  KeyC: 'cash-out',
};
/** An arrow key goes to the nearest target that way, where a step aside counts as this many ahead. */
const SIDESTEP_COST = 2;

export function TargetsControls({ projector, send }: ControlsProps) {
  const hand = useMemo(
    (): { at?: Point; seen: number; round: number } => ({ seen: 0, round: 0 }),
    [],
  );
  const round = useFrame(
    projector,
    ({ scene, time }) => {
      const { round: number, lines, target, stopped } = liveScoreIn(scene, time);
      const { score } = totalOf(lines);
      return { number, begun: score > 0, canCashOut: !stopped && score >= target };
    },
    sameData,
  );
  hand.round = round?.number ?? 0;
  useLayoutEffect(
    () =>
      projector.onFrame(({ scene, showTime }) => {
        hand.seen = toTicks(showTime);
        const own = ownEntityIn(scene);
        if (own && hand.at) Object.assign(own, hand.at);
      }),
    [],
  );

  function goTo(to: Point, clicks: boolean): void {
    const at = { x: onField(to.x), y: onField(to.y) };
    if (clicks) projector.stage?.juice.fire('click', cueAt(at.x, at.y));
    if (clicks || !sameData(at, hand.at)) send(clicks ? { ...at, click: hand.seen } : at);
    hand.at = at;
  }

  function targetTowards(way: Point, from: Point): Point | undefined {
    const ahead = ({ x, y }: Point) => (x - from.x) * way.x + (y - from.y) * way.y;
    const aside = ({ x, y }: Point) => Math.abs((x - from.x) * way.y - (y - from.y) * way.x);
    const cost = (to: Point) => ahead(to) + SIDESTEP_COST * aside(to);
    return [...(projector.playhead?.scene.entities.values() ?? [])]
      .filter((entity) => isA(entity, 'ball') && entity.maxHp > 0 && ahead(entity) > 1)
      .sort((a, b) => cost(a) - cost(b))[0];
  }

  const cashOut = () => send({ cashOut: hand.round });
  useHeldKeys(KEYS, (_, pressed) => {
    const from = hand.at ?? { x: 0, y: 0 };
    if (pressed === 'cash-out') cashOut();
    else if (pressed === 'click') goTo(from, true);
    else if (pressed) goTo(targetTowards(pressed, from) ?? from, false);
  });

  function point(event: PointerEvent, pressed: boolean): void {
    const at = pointOn(projector, event);
    if (at && event.type !== 'pointercancel') goTo(at, pressed);
  }

  return (
    <Surface game="targets" onPointer={point}>
      {round?.number === 1 && !round.begun && (
        <Chip tint="yellow">
          <span class="for-keys">Click the targets, or use the arrows and Space. Do not miss!</span>
          <span class="for-touch">Tap the targets. Do not miss!</span>
        </Chip>
      )}
      {round?.canCashOut && (
        <Button size="small" tint="green" onClick={cashOut}>
          Cash out<span class="for-keys"> (C)</span>
        </Button>
      )}
    </Surface>
  );
}
