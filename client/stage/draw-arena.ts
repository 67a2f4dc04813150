import { cubicOut, lerp } from '../../shared/math/easing.ts';
import { TAU } from '../../shared/math/trig.ts';
import type { Entity } from '../../shared/track/entity.ts';
import { type ArenaLook, type ChamberLook, THIN_WALL_PX } from '../../shared/track/look.ts';
import type { Garden } from '../juice/garden.ts';
import { mix } from './colour.ts';
import type { Easel } from './easel.ts';
import { WALL_THICKNESS } from './view.ts';

const THIN_WALL = 2;
/** A damaged replay could ask for any number. */
const MOST_SIDES = 64;
const CHAMBER_FILL_ALPHA = 0.14;
const OVERTIME_PULSE_HERTZ = 1;
const SWAY = { radians: 0.07, hertz: 0.35 };

type Point = [x: number, y: number];
type Polygon = Entity<ArenaLook | ChamberLook>;

/** Walls throb red in overtime. */
export function wallColour({ theme, juice }: Easel, usual: number, overtime: boolean): number {
  const pulse = juice.reducedMotion ? 0 : Math.sin(juice.now * TAU * OVERTIME_PULSE_HERTZ);
  return overtime ? mix(usual, theme.palette.red, 0.75 + 0.25 * pulse) : usual;
}

export function drawArena(easel: Easel, arena: Entity<ArenaLook>, overtime: boolean): void {
  const { theme } = easel;
  const alarmed = (colour: number): number => wallColour(easel, colour, overtime);
  // Its wall is a part.
  if (arena.look.outline) return fillOutline(easel, arena.look.outline);
  fill(easel, arena, theme.pane.colour, theme.pane.alpha);
  drawWalls(easel, arena, theme.hollow ? THIN_WALL : WALL_THICKNESS, alarmed(theme.wall));
  if (theme.lining !== undefined) drawWalls(easel, arena, THIN_WALL, alarmed(theme.lining));
}

export function drawChamber(easel: Easel, chamber: Entity<ChamberLook>): void {
  const { layers, theme } = easel;
  const colour = theme.palette.purple;
  fill(easel, chamber, colour, CHAMBER_FILL_ALPHA);
  drawWalls(easel, chamber, THIN_WALL_PX - layers.walls.margin, colour);
}

function fill({ layers }: Easel, polygon: Polygon, colour: number, alpha: number): void {
  const { x, y } = polygon;
  cornersOf(polygon, 1).forEach((from, i, corners) => {
    const to = corners[(i + 1) % corners.length] ?? from;
    layers.pane.patch([...from, ...to, x, y, x, y], colour, alpha);
  });
}

/** Between the heights of two corners, any shape is a row of trapezia. */
function fillOutline({ layers, theme }: Easel, outline: number[][]): void {
  const corners = outline.slice(0, MOST_SIDES);
  const heights = [...new Set(corners.map(([, y = 0]) => y))].sort((a, b) => a - b);
  heights.slice(1).forEach((bottom, band) => {
    const top = heights[band] ?? bottom;
    const edges = corners
      .flatMap(([x = 0, y = 0], i): Point[] => {
        const [toX = 0, toY = 0] = corners[(i + 1) % corners.length] ?? [];
        if (Math.min(y, toY) > top || Math.max(y, toY) < bottom) return [];
        const xAt = (height: number) => lerp(x, toX, (height - y) / (toY - y));
        return [[xAt(top), xAt(bottom)]];
      })
      .sort((a, b) => a[0] + a[1] - b[0] - b[1]);
    for (let i = 0; i < edges.length; i += 2) {
      const [left = [0, 0], right = left] = edges.slice(i) as Point[];
      const patch = [left[0], top, right[0], top, left[1], bottom, right[1], bottom] as number[];
      layers.pane.patch(patch, theme.pane.colour, theme.pane.alpha);
    }
  });
}

function drawWalls(
  { layers, theme }: Easel,
  arena: Polygon,
  thickness: number,
  colour: number,
): void {
  // Outlined walls stand back a little, so that balls seem to bounce on the outline.
  cornersOf(arena, (thickness + layers.walls.margin) / 2).forEach((from, i, corners) => {
    const to = corners[(i + 1) % corners.length] ?? from;
    if (i > 0 || arena.gate <= 0) return layers.walls.line(...from, ...to, thickness, colour);

    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const share = Math.max(0, (length - arena.gate - thickness) / 2 / length);
    for (const [end, other] of [
      [from, to],
      [to, from],
    ] as const) {
      const post: Point = [lerp(end[0], other[0], share), lerp(end[1], other[1], share)];
      layers.walls.line(...end, ...post, thickness, colour);
      layers.bodies.disc(...post, thickness / 2 + 1, theme.palette.red);
    }
  });
}

/** The first two are the ends of the floor. */
function cornersOf({ look, radius, angle, x, y }: Polygon, outset: number): Point[] {
  const aspect = look.kind === 'arena' ? (look.aspect ?? 1) : 1;
  const toCorner = 1 / Math.cos(Math.PI / look.sides);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return Array.from({ length: Math.min(look.sides, MOST_SIDES) }, (_, i) => {
    const bearing = TAU / 4 + ((i - 0.5) * TAU) / look.sides;
    const across = Math.cos(bearing) * toCorner * (radius * aspect + outset);
    const down = Math.sin(bearing) * toCorner * (radius + outset);
    return [x + across * cos - down * sin, y + across * sin + down * cos];
  });
}

export function drawPlants({ layers, juice }: Easel, garden: Garden): void {
  for (const plant of garden.plants) {
    if (plant.growth <= 0) continue;
    const size = plant.size * cubicOut(plant.growth);
    const sway = SWAY.radians * Math.sin(juice.now * TAU * SWAY.hertz + plant.x / 20);
    const angle = garden.arena.angle + plant.bend + sway;
    const root = garden.place(plant.x, plant.inFront ? -1 : -1.5);
    const x = root.x + (Math.sin(angle) * size) / 2;
    const y = root.y - (Math.cos(angle) * size) / 2;
    (plant.inFront ? layers.frontPlants : layers.backPlants).emoji(plant.emoji, x, y, size, {
      angle,
    });
  }
}
