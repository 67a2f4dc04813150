import { type ComponentChildren, createPortal } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../shared/math/easing.ts';
import './card.css';
import './tooltip.css';

const MARGIN_PIXELS = 8;

/** Under its anchor if it fits there, else over it, and always on screen. */
function place(tip: HTMLElement, anchor: DOMRect): void {
  const { clientWidth, clientHeight } = document.documentElement;
  const centred = anchor.left + (anchor.width - tip.offsetWidth) / 2;
  const under = anchor.bottom + MARGIN_PIXELS;
  const over = anchor.top - MARGIN_PIXELS - tip.offsetHeight;
  const left = clamp(centred, MARGIN_PIXELS, clientWidth - MARGIN_PIXELS - tip.offsetWidth);
  const top = under + tip.offsetHeight <= clientHeight ? under : Math.max(0, over);
  tip.style.inset = `${Math.round(top)}px auto auto ${Math.round(left)}px`;
}

interface TooltipProps {
  tip: ComponentChildren;
  /** Plain content: it becomes a button, so that a key or a tap opens the tip too. */
  children: ComponentChildren;
}

export function Tooltip({ tip, children }: TooltipProps) {
  const id = useId();
  const [open, setOpen] = useState(false);
  const anchor = useRef<HTMLButtonElement>(null);
  const bubble = useRef<HTMLSpanElement>(null);
  // Outside any box that would clip it, and inside a dialog, which covers all else.
  const layer = anchor.current?.closest('dialog, .shell');
  // After a tap, a mouse that lies elsewhere must not close it.
  const [tapped, setTapped] = useState(false);
  // A tall tip covers its anchor, and so may get the end of the press that opened it.
  const pressedOnTip = useRef(false);
  const show = () => setOpen(true);
  function hide(): void {
    pressedOnTip.current = false;
    setTapped(false);
    setOpen(false);
  }
  const isPartOfIt = (target: EventTarget | null): boolean =>
    target instanceof Node && [anchor, bubble].some(({ current }) => current?.contains(target));

  useLayoutEffect(() => {
    if (!bubble.current || !anchor.current) return;
    place(bubble.current, anchor.current.getBoundingClientRect());
  });

  useEffect(() => {
    if (!open) return undefined;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('keydown', ({ key }) => key === 'Escape' && hide(), options);
    addEventListener('scroll', hide, options);
    // Safari does not focus a tapped button, so no blur would close it.
    addEventListener('pointerdown', ({ target }) => isPartOfIt(target) || hide(), options);
    return () => listening.abort();
  }, [open]);

  return (
    <>
      <button
        type="button"
        class="tooltip-anchor"
        ref={anchor}
        aria-describedby={open ? id : undefined}
        onMouseEnter={show}
        onPointerDown={({ pointerType }) => setTapped(pointerType === 'touch')}
        onMouseLeave={() => tapped || hide()}
        onFocus={show}
        onBlur={hide}
        onClick={show}
      >
        {children}
      </button>
      {open &&
        layer &&
        createPortal(
          <span
            id={id}
            class="tooltip"
            role="tooltip"
            ref={bubble}
            data-tapped={tapped}
            // It stays for the whole tap that dismisses it, which would otherwise press what it hides.
            onMouseDown={(event) => event.preventDefault()}
            onPointerDown={() => (pressedOnTip.current = true)}
            onClick={() => pressedOnTip.current && hide()}
          >
            {tip}
          </span>,
          layer,
        )}
    </>
  );
}
