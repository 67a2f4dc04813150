// How every widget answers a hand: a pop, or a red shake.
import { signal } from '@preact/signals';
import { playSound } from '../audio/sound.ts';
import { reducedMotion } from '../show/settings.ts';

const HOVER_POP = 0.08;
const PRESS_POP = -0.2;
/** A widget wider than this pops less, so that its edges move no further. */
const FULL_POP_PIXELS = 90;
const POP_MS = 400;
/** A damped spring's swings, as shares of the first. */
const SWINGS = [1, -0.35, 0.12, 0];
const REFUSAL_MS = 300;
const REFUSAL_SHAKES = ['0', ...Array.from({ length: 4 }, () => ['-5px', '5px']).flat(), '0'];

/** Counts refusals, for the pointer to follow. */
export const refusals = signal(0);

export function move(element: Element | null, frames: PropertyIndexedKeyframes, ms: number): void {
  if (!reducedMotion.peek()) element?.animate(frames, { duration: ms, easing: 'ease-out' });
}

function pop(element: HTMLElement, amount: number): void {
  const size = amount * Math.min(1, FULL_POP_PIXELS / element.offsetWidth);
  move(element, { scale: SWINGS.map((swing) => String(1 + swing * size)) }, POP_MS);
}

type Touched = PointerEvent & { currentTarget: HTMLElement };

/** Spread these on anything that can be pressed. */
export const pressable = {
  onPointerEnter({ currentTarget, pointerType }: Touched): void {
    if (pointerType !== 'mouse' || currentTarget.getAttribute('aria-disabled') === 'true') return;
    pop(currentTarget, HOVER_POP);
  },
  onPointerDown({ currentTarget }: Touched): void {
    if (currentTarget.getAttribute('aria-disabled') !== 'true') pop(currentTarget, PRESS_POP);
  },
};

export function refuse(element: Element | null): void {
  refusals.value++;
  playSound('refuse');
  const red = { backgroundColor: 'var(--red)', color: 'var(--on-red)' };
  element?.animate([red, red], REFUSAL_MS);
  move(element, { translate: REFUSAL_SHAKES }, REFUSAL_MS);
}
