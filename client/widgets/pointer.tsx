import { useSignalEffect } from '@preact/signals';
import { useEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../shared/math/easing.ts';
import { reducedMotion } from '../show/settings.ts';
import { Emoji } from './emoji.tsx';
import { move, refusals } from './feedback.ts';
import './pointer.css';

const CROSS_MS = 400;
const SQUASH_MS = 250;
/** With no movement for this long, the hand has stopped. */
const STOP_MS = 60;
const SWAY_MS = 600;
const SWAY_DEGREES = 18;
const SWAYS = [0, 1, -0.6, 0.3, -0.1, 0];
/** These keep the system's pointer, which says more there. */
const TYPED_IN = 'textarea, select, input:is([type="text"], [type="number"])';

function follow(pointer: HTMLElement, signal: AbortSignal): void {
  let stop: ReturnType<typeof setTimeout> | undefined;
  const options = { capture: true, signal };
  const hand = () => pointer.firstElementChild;

  function show(shown: boolean): void {
    pointer.togglePopover(shown);
    document.documentElement.toggleAttribute('data-hand', shown);
  }

  function moved({ pointerType, target, clientX, clientY, movementX }: PointerEvent): void {
    const typing = target instanceof Element && target.closest(TYPED_IN) !== null;
    // Whoever asks for less motion or for their own colours may need their own pointer too.
    const plain = reducedMotion.peek() || matchMedia('(forced-colors: active)').matches;
    show(pointerType === 'mouse' && !typing && !plain);
    pointer.style.translate = `${clientX}px ${clientY}px`;
    const lean = clamp(movementX * 4, -SWAY_DEGREES, SWAY_DEGREES);
    const rotate = SWAYS.map((sway) => `${sway * lean}deg`);
    clearTimeout(stop);
    stop = setTimeout(() => move(hand(), { rotate }, SWAY_MS), STOP_MS);
  }

  /** Whatever enters the top layer last is drawn over the rest. */
  function raise({ target }: Event): void {
    if (target === pointer || !pointer.matches(':popover-open')) return;
    pointer.hidePopover();
    pointer.showPopover();
  }

  const squash = () => move(hand(), { scale: ['1.2 0.7', '0.95 1.08', '1'] }, SQUASH_MS);
  document.addEventListener('pointermove', moved, options);
  document.addEventListener('pointerdown', squash, options);
  document.addEventListener('toggle', raise, options);
  document.documentElement.addEventListener('pointerleave', () => show(false), { signal });
  signal.addEventListener('abort', () => document.documentElement.removeAttribute('data-hand'));
}

/** The mouse pointer: a hand with its fingertip on the spot. It needs a browser with popovers. */
export function Pointer() {
  const element = useRef<HTMLDivElement>(null);
  const [crossed, setCrossed] = useState(false);

  useEffect(() => {
    const following = new AbortController();
    if (element.current) follow(element.current, following.signal);
    return () => following.abort();
  }, []);

  useSignalEffect(() => {
    setCrossed(refusals.value > 0);
    const timer = setTimeout(() => setCrossed(false), CROSS_MS);
    return () => clearTimeout(timer);
  });

  return (
    <div class="pointer" popover="manual" ref={element} data-crossed={crossed}>
      <Emoji of={crossed ? '❌' : '👆'} />
    </div>
  );
}
