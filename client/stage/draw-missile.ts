import { WHITE } from './colour.ts';
import type { Easel } from './easel.ts';

const ARROW = { length: 15, shaft: 1.6, head: 3.4, feather: 3 };
const LEAST_PELLET_RADIUS = 2.2;

/** For a shot without a picture of its own that aims. Its head is at the point given. */
export function drawArrow(
  { layers, theme }: Easel,
  x: number,
  y: number,
  angle: number,
  scale: number,
  colour: number,
): void {
  const { shots } = layers;
  const length = ARROW.length * scale;
  const [dx, dy] = [Math.cos(angle) * length, Math.sin(angle) * length];
  shots.box(x - dx / 2, y - dy / 2, length, ARROW.shaft * scale, theme.palette.brown, { angle });
  shots.box(x - dx * 0.88, y - dy * 0.88, length * 0.28, ARROW.feather * scale, colour, {
    angle,
  });
  shots.stretch(angle, 1.5, 1);
  shots.box(x, y, ARROW.head * scale, ARROW.head * scale, WHITE, { angle: angle + Math.PI / 4 });
  shots.relax();
}

/** For any other shot without a picture. */
export function drawPellet(
  { layers }: Easel,
  x: number,
  y: number,
  radius: number,
  scale: number,
  colour: number,
): void {
  const size = Math.max(LEAST_PELLET_RADIUS, radius) * scale;
  layers.shots.disc(x, y, size, colour);
  layers.shots.disc(x, y, size * 0.45, WHITE);
}
