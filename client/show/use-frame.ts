import { useLayoutEffect, useState } from 'preact/hooks';
import type { Projector } from './projector.ts';
import type { ShownFrame } from './reel.ts';

/** Reads something from every frame, and renders again only when it has changed. */
export function useFrame<T>(
  projector: Projector,
  read: (frame: ShownFrame) => T,
  same: (a: T, b: T) => boolean = Object.is,
): T | undefined {
  const [value, setValue] = useState<T>();
  useLayoutEffect(() => {
    let last: T | undefined;
    return projector.onFrame((frame) => {
      const next = read(frame);
      if (last !== undefined && same(last, next)) return;
      last = next;
      setValue(next);
    });
  }, [projector]);
  return value;
}

/** For small, plain data that is made anew for each frame. */
export const sameData = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a) === JSON.stringify(b);
