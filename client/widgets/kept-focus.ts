// A control can be taken away by its own press, or by the next round. The browser then puts the
// focus back at the top of the page, and a keyboard or a screen reader loses its place.

/** Nothing that the user chose has the focus. */
export const isFocusAdrift = (): boolean =>
  document.activeElement?.matches('body, [data-keeps-focus]') ?? true;

/** Gives the focus to something that is not a control, until it next moves. */
export function parkFocusOn(place: HTMLElement): void {
  if (!place.hasAttribute('tabindex')) {
    place.tabIndex = -1;
    place.toggleAttribute('data-keeps-focus', true);
    place.addEventListener('blur', function release() {
      // Only the window has lost the focus.
      if (document.activeElement === place) return;
      place.removeAttribute('tabindex');
      place.removeAttribute('data-keeps-focus');
      place.removeEventListener('blur', release);
    });
  }
  place.focus({ preventScroll: true });
}

/** When the focused control goes, the next row of its list takes the focus, or else whatever was around it. */
export function keepFocusInPlace(): void {
  let around: HTMLElement[] = [];
  addEventListener('focusin', (event) => {
    around = event.composedPath().filter((each) => each instanceof HTMLElement);
  });
  new MutationObserver((changes) => {
    if (around[0]?.isConnected !== false) return;
    const gone = around.findLast(({ isConnected }) => !isConnected);
    const removal = changes.find(({ removedNodes }) => [...removedNodes].includes(gone as Node));
    const row = gone?.matches('li, tr') ? (removal?.nextSibling ?? removal?.previousSibling) : null;
    const place = [row, ...around].find((each) => each?.isConnected);
    around = [];
    if (place instanceof HTMLElement && place !== document.body && isFocusAdrift())
      parkFocusOn(place);
  }).observe(document.body, { childList: true, subtree: true });
}
