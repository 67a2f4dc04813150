import { useLayoutEffect, useRef } from 'preact/hooks';

const TAKES_ALL_KEYS = 'textarea, input:is([type="text"], [type="number"]), dialog *';
const TAKES_SPACE = 'button, input';

interface Shortcut {
  key: string;
  run: () => void;
  /** Holding the key down does not run it again. */
  once?: boolean;
}

/** Keys for the whole page, which leave a focused control the keys that it has a use for. */
export function useShortcuts(shortcuts: readonly Shortcut[]): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;

  useLayoutEffect(() => {
    let pointing = false;
    function pressed(event: KeyboardEvent): void {
      const { key, target, ctrlKey, metaKey, altKey } = event;
      if (key === 'Tab') pointing = false;
      const shortcut = latest.current.find((one) => one.key.toLowerCase() === key.toLowerCase());
      if (!shortcut || ctrlKey || metaKey || altKey || !(target instanceof HTMLElement)) return;
      if (target.matches(TAKES_ALL_KEYS)) return;
      const wanted = target.matches('select') || (key === ' ' && target.matches(TAKES_SPACE));
      // Focus that a click left behind is not where the keyboard was meant to be.
      if (wanted && !pointing) return;
      if (wanted) target.blur();
      event.preventDefault();
      if (!(event.repeat && shortcut.once)) shortcut.run();
    }

    const listening = new AbortController();
    addEventListener('keydown', pressed, { signal: listening.signal });
    addEventListener('pointerdown', () => (pointing = true), { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
