import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button.tsx';
import { Card } from './card.tsx';
import { isFocusAdrift } from './kept-focus.ts';
import './dialog.css';

interface DialogProps {
  title: string;
  onClose: () => void;
  /** The closing button's word, where the content has a main action of its own. */
  closer?: string;
  /** It holds work that a stray press would lose, so a press outside does not close it. */
  holdsWork?: boolean;
  children: ComponentChildren;
}

/** It stays in sight at the foot of a dialog that is taller than the window. */
export const MainAction = ({ children }: { children: ComponentChildren }) => (
  <div class="main-action stack">{children}</div>
);

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, closer, holdsWork, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = () => dialog.current?.close();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    // The browser does this for one that is closed, but not for one that is taken away.
    return () => queueMicrotask(() => isFocusAdrift() && opener?.focus({ preventScroll: true }));
  }, []);
  return (
    <dialog
      class="dialog"
      ref={dialog}
      aria-label={title}
      onClose={onClose}
      onMouseDown={(event) => !holdsWork && event.target === event.currentTarget && close()}
    >
      <Card title={title}>
        {children}
        {closer ? (
          <Button onClick={close}>{closer}</Button>
        ) : (
          <MainAction>
            <Button tint="green" onClick={close}>
              Done
            </Button>
          </MainAction>
        )}
      </Card>
    </dialog>
  );
}
