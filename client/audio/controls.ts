import { lerp, progress } from '../../shared/math/easing.ts';
import type { SoundCue } from './cues.ts';

const PRESSED = 'button, a[href], summary';
const HOVERED = `${PRESSED}, label:has(input[type="radio"], input[type="checkbox"])`;
/** From one end of a slider to the other. */
const SLIDER_PITCH = [0.7, 1.6] as const;

function controlAt(target: EventTarget | null, selector: string): Element | undefined {
  const control = target instanceof Element ? target.closest(selector) : null;
  return control && control.getAttribute('aria-disabled') !== 'true' ? control : undefined;
}

function inputCue(input: EventTarget | null): SoundCue {
  if (input instanceof HTMLSelectElement) return { sound: 'on' };
  if (!(input instanceof HTMLInputElement)) return { sound: 'type' };
  if (input.type === 'checkbox' || input.type === 'radio') {
    return { sound: input.checked ? 'on' : 'off' };
  }
  if (input.type !== 'range') return { sound: 'type' };
  const along = progress(input.valueAsNumber, Number(input.min), Number(input.max));
  return { sound: 'slide', pitch: lerp(...SLIDER_PITCH, along) };
}

/** Gives every control its sound, by mouse, touch or keyboard, except inside `data-silent`. */
export function soundControls(play: (cue: SoundCue) => void): void {
  function on<Type extends keyof WindowEventMap>(
    type: Type,
    cueOf: (event: WindowEventMap[Type]) => SoundCue | undefined,
  ): void {
    const listener = (event: WindowEventMap[Type]): void => {
      const cue = controlAt(event.target, '[data-silent]') ? undefined : cueOf(event);
      if (cue) play(cue);
    };
    addEventListener(type, listener, { capture: true });
  }

  on('pointerover', ({ pointerType, target, relatedTarget }) => {
    const control = pointerType === 'mouse' && controlAt(target, HOVERED);
    return control && control !== controlAt(relatedTarget, HOVERED)
      ? { sound: 'hover' }
      : undefined;
  });
  on('click', ({ target }) => controlAt(target, PRESSED) && { sound: 'press' });
  on('input', ({ target }) => inputCue(target));
}
