// Works the parts that a pack has written out into plain shapes: grids, mirror images and repeats.
import { cos, DEGREE, sin, TAU } from '../../math/trig.ts';
import type { PartKind, PartLook } from '../../track/look.ts';
import type { WrittenPart } from '../layout/part-schema.ts';

type Pair = readonly number[];

/** One part, in the arena's own pixels. */
export interface PartPlan {
  written: WrittenPart;
  look: PartLook;
  x: number;
  y: number;
  /** −1 in a mirror image. */
  way: 1 | -1;
  /** How much it has been enlarged. */
  scale: number;
  /** Which entry of its list it came from, and which stretch that list is. */
  source: { stretch: number; index: number };
}

export interface Stretch {
  parts: readonly WrittenPart[];
  height?: number;
  repeat?: number | undefined;
  flip?: boolean | undefined;
}

const USUAL_RADIUS: Record<PartKind, number> = {
  wall: 4,
  peg: 5,
  bumper: 12,
  paddle: 4,
  seesaw: 4,
  gate: 4,
  block: 8,
  conveyor: 5,
  portal: 16,
  zone: 30,
};
const SPRINGBOARD_RADIUS = 5;
const USUAL_HITS = 3;
const POST = [0, 0, 0, 0];

const gridOf = (part: WrittenPart) => ('grid' in part ? part.grid : undefined);

/** From `at` to each place in a part's grid. */
function placesOf(part: WrittenPart): [x: number, y: number][] {
  const { columns = 1, rows = 1, gap: [across = 0, down = 0] = [], stagger } = gridOf(part) ?? {};
  return Array.from({ length: rows }, (_, row) => {
    const length = stagger && row % 2 === 1 ? columns - 1 : columns;
    return Array.from({ length }, (__, i): [number, number] => [
      (i - (length - 1) / 2) * across,
      row * down,
    ]);
  }).flat();
}

const originOf = (part: WrittenPart): Pair => ('at' in part ? part.at : (part.through[0] ?? []));

/** Four numbers for each bar: its two ends, from the part's origin. A post's ends are the same. */
function barsOf(part: WrittenPart): number[] {
  const [left = 0, top = 0] = originOf(part);
  const from = ([x = 0, y = 0]: Pair) => [x - left, y - top];
  switch (part.kind) {
    case 'wall':
      return part.through.slice(1).flatMap((end, i) => [part.through[i] ?? [], end].flatMap(from));
    case 'peg':
      return placesOf(part).flatMap((place) => [...place, ...place]);
    case 'paddle':
    case 'seesaw': {
      const { arms = 2, length, angle = 0 } = part;
      return Array.from({ length: arms }, (_, arm) => angle * DEGREE + (arm * TAU) / arms).flatMap(
        (bearing) => [0, 0, cos(bearing) * length, sin(bearing) * length],
      );
    }
    case 'block':
      return [-(part.width ?? 0) / 2, 0, (part.width ?? 0) / 2, 0];
    case 'zone':
      return POST;
    default:
      return part.to ? [0, 0, ...from(part.to)] : POST;
  }
}

/** Looks hold quarters of a pixel, and the sim uses those very numbers. */
const rounded = (pixels: number): number => Math.round(pixels * 4) / 4 + 0;

function lookOf(part: WrittenPart, way: number, scale: number): PartLook {
  const { kind, tint } = part;
  const usual = kind === 'bumper' && part.to ? SPRINGBOARD_RADIUS : USUAL_RADIUS[kind];
  const emoji = 'emoji' in part && part.emoji;
  const [windX = 0, windY = 0] = (kind === 'zone' && part.wind) || [];
  return {
    kind: 'part',
    style: kind,
    radius: rounded((part.radius ?? usual) * scale),
    bars: barsOf(part).map((pixels, i) => rounded(pixels * scale * (i % 2 ? 1 : way))),
    ...(tint && { tint }),
    ...(emoji && { emoji }),
    ...(kind === 'block' && { hits: part.hits ?? USUAL_HITS }),
    ...(kind === 'conveyor' && { flow: [part.speed * way, 0] }),
    ...(kind === 'zone' && part.size && { size: part.size.map((side) => rounded(side * scale)) }),
    ...(kind === 'zone' && part.wind && { flow: [windX * way + 0, windY] }),
    ...(kind === 'zone' && part.pull && { pull: part.pull }),
  };
}

/** A grid of pegs is one part. Any other grid has a part in each place. */
const copiesOf = (part: WrittenPart) => (part.kind === 'peg' ? [[0, 0]] : placesOf(part));

/** Lays stretches one below the other, from y = 0. An arena is one stretch. */
export function plansOf(stretches: readonly Stretch[], scale = 1): PartPlan[] {
  const plans: PartPlan[] = [];
  let top = 0;
  for (const [stretch, { parts, height = 0, repeat = 1, flip }] of stretches.entries()) {
    for (let lap = 0; lap < repeat; lap++, top += height) {
      const usualWay = flip && lap % 2 === 1 ? -1 : 1;
      for (const [index, written] of parts.entries()) {
        const [x = 0, y = 0] = originOf(written);
        for (const way of written.mirror ? ([1, -1] as const) : ([usualWay] as const)) {
          const look = lookOf(written, way, scale);
          for (const [dx = 0, dy = 0] of copiesOf(written)) {
            const place = { x: (x + dx) * way * scale, y: (top + y + dy) * scale };
            plans.push({ written, look, ...place, way, scale, source: { stretch, index } });
          }
        }
      }
    }
  }
  return plans;
}

/** What `plansOf` would give, counted without making it. */
export function sizeOf(stretches: readonly Stretch[]) {
  const size = { parts: 0, bars: 0, height: 0 };
  for (const { parts, height = 0, repeat = 1 } of stretches) {
    size.height += height * repeat;
    for (const part of parts) {
      const count = copiesOf(part).length * repeat * (part.mirror ? 2 : 1);
      size.parts += count;
      size.bars += (count * barsOf(part).length) / 4;
    }
  }
  return size;
}

/** The wall that runs round an outline. */
export const wallAround = (outline: readonly number[][]): WrittenPart => ({
  kind: 'wall',
  through: [...outline, ...outline.slice(0, 1)],
});
export const OUTLINE_WALL_PX = USUAL_RADIUS.wall;

export const isSolid = ({ style }: PartLook): boolean => style !== 'zone' && style !== 'portal';
