// The page's one guard against a press that acts twice. Every control has it without asking.

/** Two taps, or two presses of one key, that come within this are one slip of the hand. */
export const DOUBLE_PRESS_MS = 400;
const DOUBLE_TAP_PIXELS = 30;
const PRESSING_KEYS = ['Enter', ' '];

/** Spread this on a control that is meant to be pressed quickly, or on a group of them. */
export const repeatable = { 'data-repeatable': true };

const isWithin = (target: EventTarget | null, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

export const isRepeatable = (target: EventTarget | null): boolean =>
  isWithin(target, '[data-repeatable]');

/** Whether the request that this control made is unanswered. `useRequest` marks it so. */
export const isBusy = (target: EventTarget | null): boolean =>
  isWithin(target, '[aria-busy="true"]');

type Press = MouseEvent | KeyboardEvent;

function isSecondHalf(first: Press, second: Press, byMouse: boolean): boolean {
  const soon = second.timeStamp - first.timeStamp < DOUBLE_PRESS_MS;
  if (second instanceof KeyboardEvent) {
    if (!(first instanceof KeyboardEvent) || first.key !== second.key) return false;
    // A held Enter presses again and again. A held Space presses once, when it is let go.
    return PRESSING_KEYS.includes(second.key) && (second.repeat ? second.key === 'Enter' : soon);
  }
  // The system counts a mouse's clicks, at the speed that its user chose. Not every one counts taps.
  if (byMouse) return second.detail > 1;
  if (first instanceof KeyboardEvent) return false;
  const pixels = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return soon && pixels < DOUBLE_TAP_PIXELS;
}

/**
 * Drops the second half of a double click, tap or key press, whichever control it lands on, and any
 * press of a busy control. Two presses that are both on repeatable controls are left alone.
 */
export function guardAgainstDoublePresses(): void {
  let last: { press: Press; repeatable: boolean } | undefined;
  let byMouse = true;
  let doubled = false;

  function begin(press: Press): void {
    const now = { press, repeatable: isRepeatable(press.target) };
    const meant = now.repeatable && last?.repeatable;
    doubled = last !== undefined && !meant && isSecondHalf(last.press, press, byMouse);
    last = now;
    // A dialog that the first half opened would take this for a press outside it.
    if (doubled && press instanceof MouseEvent) press.stopPropagation();
  }

  function act(event: Event): void {
    if (!event.isTrusted || !(doubled || isBusy(event.target))) return;
    doubled = false;
    event.preventDefault();
    event.stopPropagation();
  }

  const first = { capture: true };
  addEventListener('pointerdown', ({ pointerType }) => (byMouse = pointerType === 'mouse'), first);
  // A tap also sends `mousedown`, which a touch that scrolls does not.
  addEventListener('mousedown', begin, first);
  addEventListener('keydown', begin, first);
  // Enter after new text is a new press, even where the text came with no key, as on a phone.
  addEventListener('beforeinput', ({ data }) => data !== null && (last = undefined), first);
  addEventListener('click', act, first);
  addEventListener('submit', act, first);
}
