import { useLayoutEffect } from 'preact/hooks';

/**
 * A move can take away the control that made it. The focus then goes to the cards that are now to
 * be chosen from, or else to the heading, and not back to the top of the page.
 */
export function useKeptFocus(version: number, own: boolean): void {
  useLayoutEffect(() => {
    if (!own || version === 0 || document.activeElement !== document.body) return;
    const home = document.querySelector<HTMLElement>('.offers, .hand, .run-verdict');
    home?.setAttribute('tabindex', '-1');
    home?.focus({ preventScroll: true });
  }, [version]);
}
