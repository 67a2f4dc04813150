import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { DEGREE } from '../../../shared/math/trig.ts';
import { type Intent, NEAREST } from '../../../shared/modes/hero/controls.ts';
import { PredictedHero } from '../../net/predicted-hero.ts';
import { Chip } from '../../widgets/chip.tsx';
import { Emoji } from '../../widgets/emoji.tsx';
import { type ControlsProps, ownEntityIn, pointOn, useHeldKeys } from './hands.ts';
import { Surface } from './surface.tsx';

const KEYS = {
  ArrowLeft: 'left',
  KeyA: 'left',
  ArrowRight: 'right',
  KeyD: 'right',
  ArrowUp: 'jump',
  KeyW: 'jump',
  Space: 'jump',
} as const;
/** Finer than this would only fill the replay. */
const AIM_STEP_DEGREES = 3;
const HINT_SECONDS = 6;

/** Without a mouse the weapon aims and fires by itself, since two thumbs have enough to do. */
const BY_ITSELF = { aim: NEAREST, fire: 1 };

export function HeroControls({ projector, send }: ControlsProps) {
  const hero = useMemo(() => new PredictedHero(send), []);
  /** Where a mouse, or a finger on the stage, is aiming. */
  const hand = useMemo((): { at?: { x: number; y: number }; fire: number } => ({ fire: 0 }), []);
  const [hinting, setHinting] = useState(true);
  const hold = (change: Partial<Intent>) => hero.hold({ ...(!hand.at && BY_ITSELF), ...change });

  useHeldKeys(KEYS, (held) => {
    const way = held.findLast((action) => action !== 'jump');
    hold({ way: way ? (way === 'left' ? -1 : 1) : 0, jump: Number(held.includes('jump')) });
  });
  useLayoutEffect(
    () =>
      projector.onFrame(({ scene, time }) => {
        setHinting(time < HINT_SECONDS);
        const own = ownEntityIn(scene);
        if (!own) return;
        hero.frame(own, time, performance.now() / 1000);
        if (!hand.at) return hold({});
        const steps = Math.atan2(hand.at.y - own.y, hand.at.x - own.x) / DEGREE / AIM_STEP_DEGREES;
        hold({ aim: (Math.round(steps) * AIM_STEP_DEGREES + 360) % 360, fire: hand.fire });
      }),
    [],
  );

  function point(event: PointerEvent): void {
    const fire = Number(event.buttons !== 0);
    // A mouse takes over with its first press, so that one which merely lies there changes nothing.
    const aims = fire || (hand.at && event.pointerType === 'mouse');
    Object.assign(hand, { at: aims ? pointOn(projector, event) : undefined, fire });
    hold(hand.at ? { fire } : {});
  }

  /** A thumb can slide from one arrow to the other. */
  const pad = (intentAt: (share: number | undefined) => Partial<Intent>) => {
    const hear = ({ currentTarget, clientX, buttons }: PointerEvent): void => {
      const { left, width } = (currentTarget as Element).getBoundingClientRect();
      hold(intentAt(buttons === 0 ? undefined : (clientX - left) / width));
    };
    return {
      onPointerDown: hear,
      onPointerMove: hear,
      onPointerUp: hear,
      onPointerLeave: () => hold(intentAt(undefined)),
    };
  };

  return (
    <Surface game="hero" onPointer={point}>
      {hinting && (
        <Chip tint="yellow">
          <span class="for-keys">
            A and D hop, W jumps. The gun fires by itself, or hold the mouse to aim
          </span>
          <span class="for-touch">The gun fires by itself. Keep moving!</span>
        </Chip>
      )}
      <div class="touch-pads" aria-hidden>
        <div {...pad((share) => ({ way: share === undefined ? 0 : share < 0.5 ? -1 : 1 }))}>
          <Emoji of="⬅️" />
          <Emoji of="➡️" />
        </div>
        <div {...pad((share) => ({ jump: Number(share !== undefined) }))}>
          <Emoji of="⬆️" />
        </div>
      </div>
    </Surface>
  );
}
