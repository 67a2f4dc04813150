// Who is who: health, names and pointers, drawn over the fight in the canvas's own pixels.
import { clamp, progress } from '../../shared/math/easing.ts';
import { type Entity, isA } from '../../shared/track/entity.ts';
import type { BallLook } from '../../shared/track/look.ts';
import type { Scene } from '../../shared/track/scene.ts';
import { isCharged, tintOf } from '../juice/appearance.ts';
import type { Spotlight } from '../juice/spotlight.ts';
import { mix, WHITE } from './colour.ts';
import { type Company, CROWN } from './draw-ball.ts';
import { drawHealth, type Spot } from './draw-health.ts';
import type { Easel } from './easel.ts';

/** In pixels of the font. */
const NAME = { lineHeight: 15, icon: 12, mostLinesLifted: 3 };
const HALO = { gap: 7, width: 3, alpha: 0.55, pulse: 1.2, beatsPerSecond: 6 };
/** It keeps further from the top and the bottom, where the page lays its own things over the stage. */
const POINTER = { size: 30, rim: 2.5, arrow: 24, insetX: 34, insetY: 60, plate: 0x1e2024 };
/** The ring of an ultimate's meter, or the band of a side's colour, in the arena's units. */
const CLEARANCE = { metered: 6, plain: 2 };
const YOU = { text: 'YOU', icon: '🔻', size: 1.5 };
const PICK = { text: 'PICK', icon: '🪙' };

type Ball = Entity<BallLook>;

interface Line {
  text: string;
  colour: number;
  icon?: string;
  /** Times the usual. */
  size?: number;
}

/** Lines of text that stand on the point (x, y), the first lowest. */
interface Label {
  x: number;
  y: number;
  width: number;
  lines: Line[];
}

export function drawTags(easel: Easel, scene: Scene, spotlight: Spotlight, company: Company): void {
  const { view, juice } = easel;
  const zoom = view.zoom * juice.camera.zoom;
  const labels: Label[] = [];
  const named: [Ball, Spot][] = [];
  const pointers: [Ball, Spot, number][] = [];
  for (const ball of scene.entities.values()) {
    if (!isA(ball, 'ball')) continue;
    const { x, y } = view.toCanvas(ball);
    const spot = { x, y, radius: ball.radius * zoom };
    const accent = accentOf(easel, ball, spotlight);
    if (x < 0 || x > view.width || y < 0 || y > view.height) {
      if (accent !== undefined && !scene.outcome) pointers.push([ball, spot, accent]);
      continue;
    }
    if (accent !== undefined && (company.crowded || ball === spotlight.own))
      drawHalo(easel, ball, accent, zoom);
    if (spotlight.named.has(ball)) named.push([ball, spot]);
    else drawHealth(easel, ball, spot, { crowded: company.crowded, named: false });

    const lines = linesFor(easel, ball, spotlight);
    if (lines.length === 0) continue;
    const ring = ball.look.weapon?.ultimate === undefined ? CLEARANCE.plain : CLEARANCE.metered;
    const lift = ball.side === company.winner ? CROWN.lift + CROWN.size / 2 : ring;
    const width = Math.max(...lines.map((line) => widthOf(easel, line)));
    labels.push({ x, y: y - spot.radius - lift * zoom, width, lines });
  }
  // Those who matter go on top.
  for (const [ball, spot] of named)
    drawHealth(easel, ball, spot, { crowded: company.crowded, named: true });
  for (const label of spread(labels, easel)) drawLabel(easel, label);
  for (const [ball, spot, accent] of pointers)
    drawPointer(easel, ball, spot, accent, ball === spotlight.own ? YOU.text : PICK.text);
}

/** The colour that picks out the viewer's own ball, or one that they backed. */
function accentOf({ theme }: Easel, ball: Ball, { own, picked }: Spotlight): number | undefined {
  if (ball === own) return theme.palette.yellow;
  return picked.includes(ball) ? theme.palette.green : undefined;
}

function linesFor({ theme }: Easel, ball: Ball, spotlight: Spotlight): Line[] {
  const { name, weapon, label } = ball.look;
  const { yellow } = theme.palette;
  const lines: Line[] = [];
  if (!spotlight.named.has(ball)) return lines;
  // A numbered ball's name says no more than its number.
  if (name && label === undefined) {
    const colour = mix(theme.palette[tintOf(ball)], WHITE, 0.6);
    lines.push({
      text: name,
      colour,
      icon: spotlight.picked.includes(ball) ? PICK.icon : undefined,
    });
  }
  if (ball === spotlight.own) lines.push({ ...YOU, colour: yellow });
  if (isCharged(ball) && weapon?.ultimate)
    lines.push({ text: weapon.ultimate, colour: yellow, icon: '⚡' });
  return lines;
}

const scaleOf = ({ view }: Easel, { size = 1 }: Line): number => view.typeScale * size;

function widthOf(easel: Easel, line: Line): number {
  const scale = scaleOf(easel, line);
  const lettered = easel.layers.tags.lettering(line.text, scale)?.width ?? 0;
  return lettered + (line.icon ? NAME.icon * scale : 0);
}

/** Keeps labels on the canvas, and lifts each clear of those below it, gently as they close in. */
function spread(labels: Label[], { view }: Easel): Label[] {
  const lineHeight = NAME.lineHeight * view.typeScale;
  const heightOf = ({ lines }: Label): number =>
    lines.reduce((sum, { size = 1 }) => sum + size * lineHeight, 0);
  const overlap = (a: Label, b: Label): number =>
    progress((a.width + b.width) / 2 - Math.abs(a.x - b.x), 0, lineHeight / 2);
  labels.sort((a, b) => b.y - a.y);
  labels.forEach((label, i) => {
    label.x = clamp(label.x, label.width / 2, view.width - label.width / 2);
    const highest = label.y - NAME.mostLinesLifted * lineHeight;
    for (const lower of labels.slice(0, i)) {
      if (label.y - heightOf(label) >= lower.y) continue;
      label.y -= Math.max(0, label.y - (lower.y - heightOf(lower))) * overlap(label, lower);
    }
    label.y = Math.max(label.y, highest);
  });
  // The top edge pushes them back down, each under those above it.
  labels.reverse().forEach((label, i) => {
    label.y = Math.max(label.y, heightOf(label));
    for (const higher of labels.slice(0, i)) {
      if (label.y <= higher.y - heightOf(higher)) continue;
      label.y += Math.max(0, higher.y + heightOf(label) - label.y) * overlap(label, higher);
    }
  });
  return labels;
}

function drawLabel(easel: Easel, { x, y, lines }: Label): void {
  const { tags } = easel.layers;
  let foot = y;
  for (const line of lines) {
    const scale = scaleOf(easel, line);
    const middle = foot - (NAME.lineHeight * scale) / 2;
    foot -= NAME.lineHeight * scale;
    const sprite = tags.lettering(line.text, scale);
    if (!sprite) continue;
    const right = Math.round(x + widthOf(easel, line) / 2);
    const left = right - sprite.width;
    const icon = NAME.icon * scale;
    if (line.icon) tags.emoji(line.icon, left - icon / 2, Math.round(middle), icon);
    tags.write(sprite, left, Math.round(middle - sprite.height / 2), line.colour);
  }
}

function drawHalo({ layers, view, juice }: Easel, ball: Ball, colour: number, zoom: number): void {
  // It keeps its size on the screen as the arena grows, which is just where it is needed most.
  const scale = (view.typeScale * 1.2) / zoom;
  const beat = juice.reducedMotion ? 0 : Math.sin(juice.now * HALO.beatsPerSecond);
  const ring = ball.look.weapon?.ultimate === undefined ? 0 : CLEARANCE.metered / 2;
  const radius = ball.radius + ring + (HALO.gap + HALO.pulse * beat) * scale;
  layers.stains.disc(ball.x, ball.y, radius, colour, { alpha: HALO.alpha });
  layers.overlay.ring(ball.x, ball.y, radius, HALO.width * scale, colour);
}

/** For a ball that is out of the picture: its face on a square, as no ball's is, with an arrow to it. */
function drawPointer(easel: Easel, { look }: Ball, spot: Spot, colour: number, text: string): void {
  const { tags } = easel.layers;
  const { width, height, typeScale: scale } = easel.view;
  const size = POINTER.size * scale;
  const x = clamp(spot.x, POINTER.insetX * scale, width - POINTER.insetX * scale);
  const y = clamp(spot.y, POINTER.insetY * scale, height - POINTER.insetY * scale);
  const angle = Math.atan2(spot.y - y, spot.x - x);
  const out = size * 0.8;
  tags.emoji('🔺', x + Math.cos(angle) * out, y + Math.sin(angle) * out, POINTER.arrow * scale, {
    angle: angle + Math.PI / 2,
    colour,
    wash: 1,
  });
  const inside = size - 2 * POINTER.rim * scale;
  tags.box(x, y, size, size, colour, { corner: size / 6 });
  tags.box(x, y, inside, inside, POINTER.plate, { corner: size / 10 });
  tags.emoji(look.emoji, x, y, inside * 0.85);
  // On the side away from the arrow.
  const foot = spot.y < y ? y + size / 2 + NAME.lineHeight * scale : y - size / 2;
  drawLabel(easel, { x, y: foot, width: size, lines: [{ text, colour }] });
}
