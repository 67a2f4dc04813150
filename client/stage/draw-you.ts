import type { Entity } from '../../shared/track/entity.ts';
import { WHITE } from './colour.ts';
import { drawKeycaps } from './draw-text.ts';
import type { Easel } from './easel.ts';

const HALO = { gap: 7, width: 2.2, alpha: 0.45, pulse: 1.5 };
const TAG = { size: 12, arrow: 11, lift: 6, bob: 1.5 };
const BEATS_PER_SECOND = 6;

/** Picks the viewer's own ball out of a crowd: a halo, and a word that points at it. */
export function drawYou(easel: Easel, { x, y, radius }: Entity, crowned: boolean): void {
  const { layers, theme, view, juice } = easel;
  // Lettering shrinks a little in a large arena, which is just where this is needed most.
  const scale = view.lettering ** 2;
  const { yellow } = theme.palette;
  const now = juice.reducedMotion ? 0 : juice.now;
  const beat = Math.sin(now * BEATS_PER_SECOND);
  const halo = radius + (HALO.gap + HALO.pulse * beat) * scale;
  layers.stains.disc(x, y, halo, yellow, { alpha: HALO.alpha });
  layers.overlay.disc(x, y, halo, yellow, { rim: HALO.width * scale });
  if (crowned) return;
  const tip = y - halo - (TAG.lift + TAG.bob * beat) * scale;
  layers.overlay.emoji('🔻', x, tip, TAG.arrow * scale, { colour: WHITE, wash: 1 });
  drawKeycaps(easel, 'YOU', x, tip - TAG.arrow * scale, TAG.size * scale, WHITE, 0);
}
