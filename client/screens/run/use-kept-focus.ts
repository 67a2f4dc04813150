import { useLayoutEffect } from 'preact/hooks';
import { isFocusAdrift, parkFocusOn } from '../../widgets/kept-focus.ts';

/**
 * A move can take away the control that made it. The focus then goes to the cards that are now to
 * be chosen from, or else to the heading.
 */
export function useKeptFocus(version: number, own: boolean): void {
  useLayoutEffect(() => {
    if (!own || version === 0 || !isFocusAdrift()) return;
    const home = document.querySelector<HTMLElement>('.offers, .hand, .run-verdict');
    if (home) parkFocusOn(home);
  }, [version]);
}
