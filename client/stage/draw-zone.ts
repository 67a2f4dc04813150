import { clamp, lerp, progress } from '../../shared/math/easing.ts';
import { TAU } from '../../shared/math/trig.ts';
import type { Entity } from '../../shared/track/entity.ts';
import type { ZoneLook } from '../../shared/track/look.ts';
import { mix, WHITE } from './colour.ts';
import { fillDisc } from './draw-fill.ts';
import type { Easel } from './easel.ts';

/** A larger zone is fainter, so that the fight shows through it. */
const FILL_ALPHA = { small: 0.45, large: 0.2, smallRadius: 25, largeRadius: 100 };
const STRIP_EMOJI_RADII = 3.2;
const EMOJI_WIDTH = { least: 18, most: 44, perRadius: 0.6 };
const CHEVRONS = { spokes: 8, gap: 30, speed: 34, size: 4.5, width: 1.8, mostRows: 6 };
const PORTAL = { depth: 0x1b1030, arms: 3, turnsPerSecond: 0.8 };

type Zone = Entity<ZoneLook>;

export function drawZone(easel: Easel, zone: Zone): void {
  const { look } = zone;
  const radius = zone.radius * easel.juice.reactionOf(zone).scaleOf('body');
  const colour = easel.theme.palette[look.tint];
  if (look.length !== undefined) return drawStrip(easel, zone, look.length, radius, colour);
  if (look.style === 'portal') return drawPortal(easel, zone, radius, colour);
  if (look.style === 'solid') return drawBumper(easel, zone, radius, colour);
  drawPool(easel, zone, radius, colour);
  if (look.style === 'pulls') drawCurrent(easel, zone, radius, colour, -1);
  if (look.style === 'pushes') drawCurrent(easel, zone, radius, colour, 1);
}

function drawStrip(
  { layers }: Easel,
  { look, x, y, angle }: Zone,
  length: number,
  radius: number,
  colour: number,
): void {
  const dx = (Math.cos(angle) * length) / 2;
  const dy = (Math.sin(angle) * length) / 2;
  layers.weapons.line(x - dx, y - dy, x + dx, y + dy, radius * 1.4, colour);
  if (look.emoji) layers.overlay.emoji(look.emoji, x, y, radius * STRIP_EMOJI_RADII);
}

function drawPool(easel: Easel, zone: Zone, radius: number, colour: number): void {
  const { layers, juice } = easel;
  const { look, x, y } = zone;
  const { small, large, smallRadius, largeRadius } = FILL_ALPHA;
  const alpha = lerp(small, large, progress(zone.radius, smallRadius, largeRadius));
  layers.stains.disc(x, y, radius, colour, { alpha });
  if (!look.style) fillDisc(easel, 'zone', look.tint, { x, y, radius }, 1.5 * alpha);
  // An outline keeps a green edge from being lost in the hills, but would crowd a small zone's emoji.
  const edge = look.emoji && zone.radius < EMOJI_WIDTH.least ? layers.stains : layers.fixtures;
  edge.ring(x, y, radius + Math.sin(juice.now * 5) * 0.6, 2, colour);
  if (!look.emoji) return;
  const bob = Math.sin(juice.now * 3 + zone.id) * 1.5;
  const width = clamp(radius * EMOJI_WIDTH.perRadius, EMOJI_WIDTH.least, EMOJI_WIDTH.most);
  layers.fixtures.emoji(look.emoji, x, y + bob, Math.min(width, radius * 2.3));
}

/** Arrowheads that stream outwards if `way` is 1, and inwards if it is −1. */
export function drawCurrent(
  { layers, theme, juice }: Easel,
  { x, y }: Entity,
  radius: number,
  colour: number,
  way: 1 | -1,
): void {
  const { spokes, gap, speed, size, width, mostRows } = CHEVRONS;
  const rows = clamp(Math.round(radius / gap), 2, mostRows);
  const phase = juice.reducedMotion
    ? 0.5
    : ((juice.now * speed * rows) / Math.max(gap, radius)) % 1;
  const ink = mix(colour, theme.outlined ? theme.ink : WHITE, 0.35);
  for (let row = 0; row < rows; row++) {
    const journey = (row + phase) / rows;
    const out = radius * lerp(0.25, 0.95, way > 0 ? journey : 1 - journey);
    const alpha = Math.min(1, Math.sin(journey * Math.PI) * 2);
    const wing = Math.min(size, out * 0.3);
    for (let spoke = 0; spoke < spokes; spoke++) {
      const bearing = (spoke * TAU) / spokes;
      const [cos, sin] = [Math.cos(bearing), Math.sin(bearing)];
      const [tipX, tipY] = [x + cos * out, y + sin * out];
      for (const side of [-1, 1]) {
        const tailX = tipX - (cos * way + sin * side) * wing;
        const tailY = tipY - (sin * way - cos * side) * wing;
        layers.stains.line(tipX, tipY, tailX, tailY, width, ink, alpha);
      }
    }
  }
}

/** Opaque, as nothing else that lies on the field is. */
function drawBumper({ layers }: Easel, zone: Zone, radius: number, colour: number): void {
  const { look, x, y } = zone;
  // One that goes round its owner has only a wall, or it would hide what is inside.
  const wall = Math.min(radius * 0.3, 4);
  layers.stains.disc(x, y, radius, mix(colour, WHITE, 0.45), { alpha: radius > 30 ? 0.5 : 1 });
  layers.fixtures.ring(x, y, radius, wall, colour);
  if (look.emoji) layers.fixtures.emoji(look.emoji, x, y, Math.min(radius * 1.5, 60));
}

export function drawPortal(
  { layers, juice }: Easel,
  { x, y }: Entity,
  radius: number,
  colour: number,
): void {
  const turn = juice.reducedMotion ? 0 : juice.now * TAU * PORTAL.turnsPerSecond;
  layers.stains.disc(x, y, radius, mix(PORTAL.depth, colour, 0.15), { alpha: 0.9 });
  for (const [share, pace, shine] of [
    [0.7, 1, 0],
    [0.4, 1.7, 0.6],
  ] as const) {
    for (let arm = 0; arm < PORTAL.arms; arm++) {
      layers.stains.ring(x, y, radius * share, radius * 0.14, mix(colour, WHITE, shine), {
        from: turn * pace + (arm * TAU) / PORTAL.arms,
        sweep: (TAU / PORTAL.arms) * 0.6,
      });
    }
  }
  layers.fixtures.ring(x, y, radius + 1, 2.5, colour);
}
