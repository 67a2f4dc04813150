import './card.css';
import type { ComponentChildren } from 'preact';
import type { Tint } from '../../shared/track/look.ts';

interface CardProps {
  /** Without one the card has no banner. */
  title?: ComponentChildren;
  /** Sits at the far end of the banner. */
  aside?: ComponentChildren;
  tint?: Tint;
  class?: string;
  children: ComponentChildren;
}

export function Card({ title, aside, tint = 'yellow', class: name = '', children }: CardProps) {
  return (
    <section class={`card ${name}`} data-tint={tint}>
      {title && (
        <div class="card-banner">
          <h2>{title}</h2>
          {aside}
        </div>
      )}
      <div class="card-body">{children}</div>
    </section>
  );
}
