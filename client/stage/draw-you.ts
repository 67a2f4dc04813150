import type { Entity } from '../../shared/track/entity.ts';
import { drawKeycaps } from './draw-text.ts';
import type { Easel } from './easel.ts';

const HALO = { gap: 6, width: 2.2, alpha: 0.3, pulse: 1.2 };
const TAG = { size: 11, lift: 19, bob: 1.5 };
const BEATS_PER_SECOND = 6;

/** Picks the viewer's own ball out of a crowd: a halo, and a word over it. */
export function drawYou(easel: Easel, { x, y, radius }: Entity, crowned: boolean): void {
  const { layers, theme, view, juice } = easel;
  const { lettering } = view;
  const { yellow } = theme.palette;
  const now = juice.reducedMotion ? 0 : juice.now;
  const beat = Math.sin(now * BEATS_PER_SECOND);
  const halo = radius + (HALO.gap + HALO.pulse * beat) * lettering;
  layers.stains.disc(x, y, halo, yellow, { alpha: HALO.alpha });
  layers.overlay.disc(x, y, halo, yellow, { rim: HALO.width * lettering });
  if (crowned) return;
  const top = y - radius - (TAG.lift + TAG.bob * beat) * lettering;
  drawKeycaps(easel, 'YOU', x, top, TAG.size * lettering * lettering ** 0.5, yellow, 0);
}
