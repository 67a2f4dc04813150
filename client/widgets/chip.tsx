import './chip.css';
import type { ComponentChildren } from 'preact';
import type { Tint } from '../../shared/track/look.ts';

/** A short fact in a pill. It drops in and bounces; give it a new `key` to do so again. */
export function Chip({ tint, children }: { tint?: Tint; children: ComponentChildren }) {
  return (
    <span class="chip" data-tint={tint}>
      {children}
    </span>
  );
}
