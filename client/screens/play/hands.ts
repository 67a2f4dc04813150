// Reads a player's keys and pointer, for any game.
import { useLayoutEffect } from 'preact/hooks';
import type { Steer } from '../../../shared/modes/controls.ts';
import type { Entity } from '../../../shared/track/entity.ts';
import type { Scene } from '../../../shared/track/scene.ts';
import { isOwn } from '../../show/own-badge.ts';
import type { Projector } from '../../show/projector.ts';

export interface ControlsProps {
  projector: Projector;
  send: (steer: Steer) => void;
}

export const ownEntityIn = ({ entities }: Scene): Entity | undefined =>
  [...entities.values()].find(({ look }) => 'badge' in look && isOwn(look));

/** Where on the arena a pointer is, as the last frame showed it. */
export function pointOn({ stage }: Projector, { clientX, clientY }: PointerEvent) {
  if (!stage) return undefined;
  const { left, top, width, height } = stage.canvas.getBoundingClientRect();
  return stage.view.toArena((clientX - left) / width, (clientY - top) / height);
}

const isBusyElsewhere = ({ target }: Event): boolean =>
  target instanceof Element &&
  target.closest('input:not([type=radio]), textarea, select, dialog, .counter-card') !== null;

/**
 * Tells which of some actions are held down, the latest last, whenever that changes. `keys` gives
 * them by key position, so that W, A, S and D are where they should be on any keyboard.
 */
export function useHeldKeys<Action>(
  keys: Record<string, Action>,
  onChange: (held: Action[], pressed?: Action) => void,
): void {
  useLayoutEffect(() => {
    const held = new Map<string, Action>();
    const tell = (pressed?: Action) => onChange([...held.values()], pressed);
    function press(event: KeyboardEvent): void {
      const action = keys[event.code];
      if (action === undefined || isBusyElsewhere(event) || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      if (held.has(event.code)) return;
      held.set(event.code, action);
      tell(action);
    }
    function liftAll(): void {
      if (held.size === 0) return;
      held.clear();
      tell();
    }

    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('keydown', press, { signal });
    addEventListener('keyup', ({ code }) => held.delete(code) && tell(), { signal });
    addEventListener('blur', liftAll, { signal });
    return () => listening.abort();
  }, []);
}
