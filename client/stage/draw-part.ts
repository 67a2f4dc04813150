import { TAU } from '../../shared/math/trig.ts';
import { oncePer } from '../../shared/memoised.ts';
import type { Entity } from '../../shared/track/entity.ts';
import type { PartKind, PartLook, Tint } from '../../shared/track/look.ts';
import { mix, WHITE } from './colour.ts';
import { wallColour } from './draw-arena.ts';
import { drawKeycaps } from './draw-text.ts';
import { drawCurrent, drawPortal } from './draw-zone.ts';
import type { Easel } from './easel.ts';

/** Walls and pegs take the colour of the arena's own. */
const USUAL_TINTS: Partial<Record<PartKind, Tint>> = {
  bumper: 'yellow',
  paddle: 'orange',
  seesaw: 'blue',
  gate: 'red',
  block: 'brown',
  portal: 'purple',
  zone: 'blue',
};
const BELT = { colour: 0x3a3f45, gap: 14 };
const ZONE = { alpha: 0.38, corner: 10, emojiWidth: 26 };
const WIND = { gap: 34, speed: 70, size: 5, width: 2, most: 80 };
const COUNTDOWN_PX = 20;
const OPEN_GATE_ALPHA = 0.22;

type Part = Entity<PartLook>;
type Bar = [x: number, y: number, toX: number, toY: number];

/** Where a part's bars are now. */
export function barsOf({ look: { bars }, x, y, angle }: Part): Bar[] {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const placed: Bar[] = [];
  for (let i = 0; i < bars.length; i += 4) {
    const [a, b, c, d] = [bars[i] ?? 0, bars[i + 1] ?? 0, bars[i + 2] ?? 0, bars[i + 3] ?? 0];
    placed.push([
      x + a * cos - b * sin,
      y + a * sin + b * cos,
      x + c * cos - d * sin,
      y + c * sin + d * cos,
    ]);
  }
  return placed;
}

const reachOf = oncePer(
  ({ size, bars, radius }: PartLook) =>
    Math.max(size?.[1] ?? 0, ...bars.map(Math.abs)) * Math.SQRT2 + radius,
);

/** A stored track may hold anything in a look. */
export const isDrawable = ({ look: { bars, size = [], flow = [] } }: Part): boolean =>
  [bars, size, flow].every(Array.isArray);

export function drawPart(easel: Easel, part: Part, overtime: boolean): void {
  const { layers, theme, view, juice } = easel;
  const { look, x, y } = part;
  if (!isDrawable(part) || !view.shows(y - reachOf(look), y + reachOf(look))) return;
  const tint = look.tint ?? USUAL_TINTS[look.style];
  const colour =
    (tint && theme.palette[tint]) ?? wallColour(easel, theme.lining ?? theme.wall, overtime);
  if (look.style === 'zone') return drawArea(easel, part, colour);
  if (look.style === 'portal') return drawPassage(easel, part, colour);

  const radius = part.radius * juice.reactionOf(part).scaleOf('body');
  // An outlined bar is drawn thinner, so that balls seem to bounce on the outline.
  const width = 2 * radius - layers.walls.margin;
  for (const bar of barsOf(part)) {
    if (!view.shows(Math.min(bar[1], bar[3]) - radius, Math.max(bar[1], bar[3]) + radius)) continue;
    if (look.style === 'gate') drawGate(easel, part, bar, width, colour);
    else if (look.style === 'conveyor') drawBelt(easel, bar, width, look.flow?.[0] ?? 0);
    else if (look.style === 'block') drawBlock(easel, part, bar, width, colour);
    else if (look.style === 'peg' && look.emoji)
      layers.walls.emoji(look.emoji, bar[0], bar[1], 2.1 * radius);
    else layers.walls.line(...bar, width, colour);
    if (look.style === 'bumper') layers.walls.line(...bar, width * 0.68, mix(colour, WHITE, 0.7));
  }
  const pivoted = look.style === 'paddle' || look.style === 'seesaw';
  if (pivoted)
    layers.walls.disc(x, y, radius * (look.emoji ? 1 : 0.45), mix(colour, theme.ink, 0.6));
  if (!look.emoji || look.style === 'peg') return;
  layers.walls.emoji(look.emoji, x, y, radius * (pivoted ? 4.4 : 1.2), { angle: part.angle });
}

function drawGate(easel: Easel, { gate, hp }: Part, bar: Bar, width: number, colour: number): void {
  const { layers } = easel;
  const open = gate > 0;
  const [middleX, middleY] = [(bar[0] + bar[2]) / 2, (bar[1] + bar[3]) / 2];
  if (hp > 0)
    drawKeycaps(easel, String(hp), middleX, middleY + COUNTDOWN_PX, COUNTDOWN_PX, colour, 0);
  if (open) layers.stains.line(...bar, width / 2, colour, OPEN_GATE_ALPHA);
  else layers.walls.line(...bar, width, colour);
  for (const [x, y] of [bar.slice(0, 2), bar.slice(2)] as [number, number][])
    layers.walls.disc(x, y, width * 0.55, open ? WHITE : colour);
}

function drawBelt({ layers, theme, juice }: Easel, bar: Bar, width: number, speed: number): void {
  const [x, y, toX, toY] = bar[0] > bar[2] ? [bar[2], bar[3], bar[0], bar[1]] : bar;
  const length = Math.hypot(toX - x, toY - y);
  // Slower than the belt, which would flicker.
  const slip = juice.reducedMotion ? 0 : (juice.now * speed) / 4;
  layers.walls.line(x, y, toX, toY, width, BELT.colour);
  for (let at = ((slip % BELT.gap) + BELT.gap) % BELT.gap; at < length; at += BELT.gap) {
    const [markX, markY] = [x + ((toX - x) * at) / length, y + ((toY - y) * at) / length];
    const style = { angle: (Math.sign(speed) * TAU) / 4, colour: theme.palette.yellow, wash: 1 };
    layers.walls.emoji('🔺', markX, markY, width * 1.2, style);
  }
}

/** It pales as it takes hits. */
function drawBlock(
  { layers }: Easel,
  { look, hp }: Part,
  bar: Bar,
  width: number,
  colour: number,
): void {
  const [x, y, toX] = bar;
  const worn = mix(colour, WHITE, 0.75 * (1 - hp / (look.hits ?? 1)));
  layers.walls.box((x + toX) / 2, y, Math.abs(toX - x) + width, width, worn, {
    corner: width * 0.3,
  });
}

function drawPassage(easel: Easel, part: Part, colour: number): void {
  const [, , x = 0, y = 0] = barsOf(part)[0] ?? [];
  drawPortal(easel, part, part.radius, colour);
  easel.layers.stains.disc(x, y, part.radius * 0.8, colour, { alpha: ZONE.alpha });
  for (let dash = 0; dash < 6; dash++)
    easel.layers.stains.ring(x, y, part.radius * 0.8, 2, colour, {
      from: (dash * TAU) / 6,
      sweep: TAU / 10,
    });
}

function drawArea(easel: Easel, zone: Part, colour: number): void {
  const { layers, juice } = easel;
  const { look, x, y, radius } = zone;
  const [width = 2 * radius, height = 2 * radius] = look.size ?? [];
  const corner = look.size ? ZONE.corner : radius;
  // Still air has nothing else to show it by.
  const alpha = look.flow || look.pull ? ZONE.alpha * 0.7 : ZONE.alpha * 1.7;
  layers.stains.box(x, y, width, height, colour, { corner, alpha });
  if (look.pull)
    drawCurrent(easel, zone, Math.min(width, height) / 2, colour, look.pull > 0 ? -1 : 1);
  if (look.flow) drawWind(easel, zone, look.size ?? [radius * 1.4, radius * 1.4], colour);
  const bob = juice.reducedMotion ? 0 : Math.sin(juice.now * 3 + zone.id) * 1.5;
  if (look.emoji)
    layers.fixtures.emoji(look.emoji, x, y + bob, Math.min(ZONE.emojiWidth, height * 0.85));
}

/** Arrowheads that stream across a box and fade at its edges. */
function drawWind(
  { layers, juice }: Easel,
  zone: Part,
  [width = 0, height = 0]: number[],
  colour: number,
): void {
  const [windX = 0, windY = 0] = zone.look.flow ?? [];
  const strength = Math.hypot(windX, windY) || 1;
  const [dx, dy] = [windX / strength, windY / strength];
  const travel = juice.reducedMotion ? 0 : juice.now * WIND.speed;
  const [columns = 1, rows = 1] = [width, height].map((side) =>
    Math.max(1, Math.round(side / WIND.gap)),
  );
  const wrapped = (at: number, side: number) => (((at % side) + side) % side) - side / 2;
  const ink = mix(colour, WHITE, 0.7);
  for (let i = 0; i < Math.min(WIND.most, columns * rows); i++) {
    const across = wrapped((((i % columns) + 0.5) * width) / columns + dx * travel, width);
    const down = wrapped(((Math.floor(i / columns) + 0.5) * height) / rows + dy * travel, height);
    const inset = Math.min(width / 2 - Math.abs(across), height / 2 - Math.abs(down));
    const [x, y] = [zone.x + across, zone.y + down];
    for (const side of [-1, 1]) {
      const [tailX, tailY] = [x - (dx + dy * side) * WIND.size, y - (dy - dx * side) * WIND.size];
      layers.stains.line(x, y, tailX, tailY, WIND.width, ink, Math.min(1, inset / 10));
    }
  }
}
