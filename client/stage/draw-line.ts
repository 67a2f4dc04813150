import { clamp, lerp } from '../../shared/math/easing.ts';
import type { Entity } from '../../shared/track/entity.ts';
import type { LineLook } from '../../shared/track/look.ts';
import type { Scene } from '../../shared/track/scene.ts';
import { endsOf, type LineEnds } from '../juice/appearance.ts';
import { sideStyle } from '../juice/sides.ts';
import { mix, WHITE } from './colour.ts';
import type { Easel } from './easel.ts';

const LASER = { glow: 4, alpha: 0.35, core: 0.4, pulsesPerSecond: 22 };
const THREAD = { edge: 0.7, alpha: 0.6 };
const CHAIN = { leastWidth: 4.5, linkPerWidth: 1.25, mostLinks: 80 };
const RAIL = { leastWidth: 3, shine: 0.3 };
const ANCHOR_RADIUS = 1.6;

type Draw = (easel: Easel, ends: LineEnds, width: number, colour: number) => void;

const STYLES: Record<LineLook['style'], Draw> = {
  laser({ layers: { stains }, theme, juice }, { x, y, toX, toY }, width, colour) {
    const pulse = juice.reducedMotion ? 0 : Math.sin(juice.now * LASER.pulsesPerSecond + x);
    stains.line(x, y, toX, toY, width + LASER.glow + pulse, colour, LASER.alpha);
    // A pale tint would be lost against the sky.
    stains.line(x, y, toX, toY, width + 1.2, mix(colour, theme.ink, theme.outlined ? 0.22 : 0));
    stains.line(x, y, toX, toY, width * LASER.core, mix(colour, WHITE, 0.85));
  },

  // A full outline would turn a web black.
  thread({ layers: { stains }, theme }, { x, y, toX, toY }, width, colour) {
    const edge = Math.max(THREAD.edge, 1 / stains.zoom);
    stains.line(x, y, toX, toY, width + 2 * edge, theme.ink, THREAD.alpha);
    stains.line(x, y, toX, toY, width, colour);
  },

  links({ layers: { fixtures } }, { x, y, toX, toY }, thickness, colour) {
    const width = Math.max(CHAIN.leastWidth, thickness);
    const length = Math.hypot(toX - x, toY - y);
    const angle = Math.atan2(toY - y, toX - x);
    const links = clamp(Math.round(length / (width * CHAIN.linkPerWidth)), 1, CHAIN.mostLinks);
    const link = length / links + width * 0.5;
    for (let i = 0; i < links; i++) {
      const along = (i + 0.5) / links;
      const edgeOn = i % 2 === 1;
      fixtures.box(
        lerp(x, toX, along),
        lerp(y, toY, along),
        link,
        edgeOn ? width * 0.36 : width,
        edgeOn ? mix(colour, 0, 0.2) : colour,
        { angle, corner: width, rim: edgeOn ? undefined : width * 0.32 },
      );
    }
  },

  rail({ layers: { fixtures } }, { x, y, toX, toY }, thickness, colour) {
    const width = Math.max(RAIL.leastWidth, thickness);
    const lift = width * 0.18;
    fixtures.line(x, y, toX, toY, width, colour);
    fixtures.line(x, y - lift, toX, toY - lift, width * RAIL.shine, mix(colour, WHITE, 0.5));
  },
};

export function drawLine(easel: Easel, line: Entity<LineLook>, scene: Scene): void {
  const { layers, theme, view, juice } = easel;
  const ends = endsOf(line, scene);
  if (!ends) return;
  const { style, tint } = line.look;
  const width = Math.max(1 / view.zoom, 2 * line.radius * juice.reactionOf(line).scaleOf('body'));
  // A later release may have more styles.
  const draw = Object.hasOwn(STYLES, style) ? STYLES[style] : STYLES.laser;
  draw(easel, ends, width, theme.palette[tint]);

  // An end that is tied to nothing says whose line it is.
  const owner = theme.palette[sideStyle(line.side, line.colour).tint];
  const anchor = Math.max(ANCHOR_RADIUS, width * 0.3);
  if (line.from === 0) layers.fixtures.disc(ends.x, ends.y, anchor, owner);
  if (line.to === 0) layers.fixtures.disc(ends.toX, ends.toY, anchor, owner);
}
