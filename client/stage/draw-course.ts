// What a course has that an arena has not: a finish line, and a map of the whole.
import { type Entity, isA } from '../../shared/track/entity.ts';
import type { ArenaLook } from '../../shared/track/look.ts';
import type { Scene } from '../../shared/track/scene.ts';
import { tintOf } from '../juice/appearance.ts';
import type { Spotlight } from '../juice/spotlight.ts';
import { WHITE } from './colour.ts';
import { barsOf, isDrawable } from './draw-part.ts';
import type { Easel } from './easel.ts';

const CHEQUER = { columns: 32, dark: 0x202020 };
const TITLE = { dropPx: 42, scale: 1.5 };
/** In pixels of the font. It keeps clear of the page's own things at the top and the bottom. */
const MAP = { width: 17, inset: 3, top: 40, bottom: 52, dot: 1.5, face: 13, mostBars: 2500 };
const MAP_INK = { plate: 0x14161a, plateAlpha: 0.72, partAlpha: 0.4, windowAlpha: 0.22 };

type Course = Entity<ArenaLook>;

const halfWidthOf = ({ radius, look }: Course): number => radius * (look.aspect ?? 1);

export function drawFinish({ layers, view }: Easel, course: Course, finish: number): void {
  const half = halfWidthOf(course);
  const side = (2 * half) / CHEQUER.columns;
  if (!view.shows(finish - side, finish + side)) return;
  for (let square = 0; square < 2 * CHEQUER.columns; square++) {
    const [column, row] = [square >> 1, square & 1];
    const [x, y] = [column * side - half, finish + (row - 1) * side];
    const colour = (column + row) & 1 ? WHITE : CHEQUER.dark;
    layers.pane.patch([x, y, x + side, y, x, y + side, x + side, y + side], colour);
  }
}

/** Over the starting pen. */
export function drawCourseName({ layers, view, theme }: Easel, course: Course): void {
  const top = course.y - course.radius + TITLE.dropPx;
  const name = course.look.decor?.name;
  const sprite =
    name && view.shows(top, top) && layers.tags.lettering(name, TITLE.scale * view.typeScale);
  if (!sprite) return;
  const { x, y } = view.toCanvas({ x: 0, y: top });
  layers.tags.write(
    sprite,
    Math.round(x - sprite.width / 2),
    Math.round(y - sprite.height / 2),
    theme.palette.yellow,
  );
}

export function drawMinimap(
  easel: Easel,
  scene: Scene,
  course: Course,
  spotlight: Spotlight,
): void {
  const { layers, view, theme } = easel;
  const scale = view.typeScale;
  // Beside the course where there is room, and otherwise over its edge.
  const room = view.width - view.toCanvas({ x: halfWidthOf(course), y: 0 }).x;
  const width = MAP.width * scale * (room > 4 * MAP.width * scale ? 2 : 1);
  const left = view.width - MAP.inset * scale - width;
  const top = MAP.top * scale;
  const height = view.height - top - MAP.bottom * scale;
  const across = (x: number) => left + (0.5 + x / (2 * halfWidthOf(course))) * width;
  const down = (y: number) => top + (0.5 + (y - course.y) / (2 * course.radius)) * height;
  const plot = (x: number, y: number, toX: number, toY: number, colour: number, alpha = 1) =>
    layers.map.patch([x, y, toX, y, x, toY, toX, toY], colour, alpha);

  plot(left, top, left + width, top + height, MAP_INK.plate, MAP_INK.plateAlpha);
  for (const part of scene.entities.values()) {
    if (!isA(part, 'part') || !isDrawable(part) || layers.map.quads.count > MAP.mostBars) continue;
    if (part.gate > 0 || part.look.style === 'zone' || part.look.style === 'portal') continue;
    for (const bar of barsOf(part)) {
      const [x, y, toY] = [across(bar[0]), down(bar[1]), down(bar[3])];
      const toX = Math.abs(across(bar[2]) - x) < 1 ? x + 1 : across(bar[2]);
      layers.map.patch([x, y, toX, toY, x, y + 1, toX, toY + 1], WHITE, MAP_INK.partAlpha);
    }
  }
  const shown = view.height / view.zoom / 2;
  plot(left, down(view.y - shown), left + width, down(view.y + shown), WHITE, MAP_INK.windowAlpha);
  layers.tags.emoji(
    '🏁',
    left + width / 2,
    top + height + MAP.face * scale * 0.6,
    MAP.face * scale,
  );

  const dot = MAP.dot * scale;
  for (const marble of spotlight.standings) {
    const [x, y] = [across(marble.x), down(marble.y)];
    plot(x - dot, y - dot, x + dot, y + dot, theme.palette[tintOf(marble)]);
  }
  const { favourite } = spotlight;
  if (!favourite) return;
  const accent = favourite === spotlight.own ? theme.palette.yellow : theme.palette.green;
  layers.tags.disc(left, down(favourite.y), MAP.face * scale * 0.62, accent);
  layers.tags.emoji(favourite.look.emoji, left, down(favourite.y), MAP.face * scale);
}
