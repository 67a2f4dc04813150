import { progress } from '../../shared/math/easing.ts';
import type { Sky } from '../juice/themes.ts';
import { mix, WHITE } from './colour.ts';
import type { Easel } from './easel.ts';
import type { Layer } from './layer.ts';

const SKY = { top: 0x87ceeb, bottom: 0xe7e8e9 };
/** Height above the middle, width, and drift in units a second; `start` is a share of the way. */
const CLOUDS = [
  { y: -98, width: 58, speed: 4.2, start: 0.13 },
  { y: -48, width: 36, speed: 2.6, start: 0.24 },
  { y: -72, width: 44, speed: 3.3, start: 0.52 },
  { y: -108, width: 34, speed: 2.2, start: 0.74 },
  { y: -56, width: 62, speed: 4.8, start: 0.86 },
  { y: 8, width: 28, speed: 1.7, start: 0.08 },
  { y: -4, width: 32, speed: 2, start: 0.78 },
];
const CLOUD_WRAP_MARGIN = 40;
/** Far to near. `rise` is above the bottom edge. */
const HILLS = [
  { colour: 0xb7d9d6, rise: 70, swell: 17, wavelength: 34, phase: 2.1, trees: 0 },
  { colour: 0xa5d2a4, rise: 44, swell: 11, wavelength: 47, phase: 5, trees: 15 },
  { colour: 0x8cc574, rise: 19, swell: 7, wavelength: 58, phase: 0.6, trees: 23 },
];
const HILL_STEP = 8;
const TREE_GAP = 31;
const ORNAMENTS = { gap: 58, width: 22, parallax: 0.25, wash: 0.5 };
const CHECKS = { size: 22, dark: 0x303030, light: 0x363636 };
const GRID = { size: 18, paper: 0x111111, line: 0x1c1c1c };

/** It is fixed to the screen, like a distant view, so no zoom or shake can reach its edge. */
export function drawBackdrop(easel: Easel): void {
  const { view, theme, layers } = easel;
  const right = view.width / view.fixedZoom / 2;
  const bottom = view.height / view.fixedZoom / 2;
  const whole = [-right, -bottom, right, -bottom, -right, bottom, right, bottom];
  switch (theme.backdrop) {
    case 'meadow':
      layers.sky.patch(whole, SKY.top, 1, SKY.bottom);
      drawClouds(easel, right, bottom);
      return drawHills(easel, right, bottom);
    case 'checks':
      layers.sky.patch(whole, CHECKS.dark);
      return drawChecks(layers.sky, right, bottom);
    case 'grid':
      layers.sky.patch(whole, GRID.paper);
      return drawGrid(layers.sky, right, bottom, view.fixedZoom);
    default:
      layers.sky.patch(whole, theme.backdrop.top, 1, theme.backdrop.bottom);
      return drawOrnaments(easel, theme.backdrop, right, bottom);
  }
}

/** Scattered on a grid, and faded into the sky. They slip by as the camera goes down a course. */
function drawOrnaments(
  { layers, view, juice }: Easel,
  sky: Sky,
  right: number,
  bottom: number,
): void {
  const { gap, width, parallax, wash } = ORNAMENTS;
  const time = juice.reducedMotion ? 0 : juice.now;
  const slip = view.y * parallax;
  const columns = Math.ceil(right / gap);
  for (let row = Math.floor((slip - bottom) / gap) - 1; row * gap < slip + bottom + gap; row++) {
    for (let column = -columns - 1; column <= columns; column++) {
      const luck = Math.sin(row * 12.9 + column * 78.2);
      const emoji = sky.ornaments[Math.abs(row * 3 + column * 5) % sky.ornaments.length];
      if (!emoji || luck < -0.6) continue;
      const x = (column + 0.25 + (row & 1) / 2 + luck * 0.15) * gap;
      const y = (row + Math.sin(luck * 40) * 0.25) * gap - slip + Math.sin(time + luck * 9) * 1.5;
      const colour = mix(sky.top, sky.bottom, progress(y, -bottom, bottom));
      layers.clouds.emoji(emoji, x, y, width * (1 + 0.3 * luck), { colour, wash });
    }
  }
}

function drawClouds({ layers, juice }: Easel, right: number, bottom: number): void {
  const lap = 2 * (Math.max(right, 240) + CLOUD_WRAP_MARGIN);
  const time = juice.reducedMotion ? 0 : juice.now;
  for (const { y, width, speed, start } of CLOUDS) {
    const x = ((start * lap + time * speed) % lap) - lap / 2;
    layers.clouds.emoji('☁️', x, (y * bottom) / 135, width, { colour: WHITE, wash: 0.62 });
  }
}

function drawHills({ layers }: Easel, right: number, bottom: number): void {
  HILLS.forEach((hill, index) => {
    const nearer = HILLS[index + 1];
    const crest = (x: number, { rise, swell, wavelength, phase } = hill): number =>
      bottom -
      rise +
      swell * (Math.sin(x / wavelength + phase) + 0.3 * Math.sin((x * 2.3) / wavelength));
    const foot = (x: number): number =>
      nearer ? Math.max(crest(x), crest(x, nearer)) + 1 : bottom;
    for (let x = -right; x < right; x += HILL_STEP) {
      const next = x + HILL_STEP;
      layers.land.patch(
        [x, crest(x), next, crest(next), x, foot(x), next, foot(next)],
        hill.colour,
      );
    }
    if (hill.trees === 0) return;
    const colour = mix(hill.colour, 0x3f8f5f, 0.3);
    for (let n = Math.floor(-right / TREE_GAP); n * TREE_GAP < right; n++) {
      const luck = Math.sin(n * 12.9 + hill.phase * 7);
      const x = (n + luck) * TREE_GAP;
      // The middle stays clear, behind the fight.
      if (luck < -0.1 || Math.abs(x) < 135) continue;
      const width = hill.trees * (0.8 + 0.4 * luck);
      layers.woods.emoji(n % 3 === 0 ? '🌳' : '🌲', x, crest(x) - width * 0.36, width, {
        colour,
        wash: 0.6,
      });
    }
  });
}

function drawChecks(layer: Layer, right: number, bottom: number): void {
  const { size, light } = CHECKS;
  for (let row = Math.floor(-bottom / size); row * size < bottom; row++) {
    for (let column = Math.floor(-right / size); column * size < right; column++) {
      if ((row + column) & 1) rectangle(layer, column * size, row * size, size, size, light);
    }
  }
}

function drawGrid(layer: Layer, right: number, bottom: number, zoom: number): void {
  const pixel = 1 / zoom;
  const gap = Math.round(GRID.size * zoom) * pixel;
  for (let x = -Math.floor(right / gap) * gap + pixel / 4; x < right; x += gap) {
    rectangle(layer, x, -bottom, pixel, bottom * 2, GRID.line);
  }
  for (let y = -Math.floor(bottom / gap) * gap + pixel / 4; y < bottom; y += gap) {
    rectangle(layer, -right, y, right * 2, pixel, GRID.line);
  }
}

function rectangle(
  layer: Layer,
  x: number,
  y: number,
  width: number,
  height: number,
  colour: number,
): void {
  layer.patch([x, y, x + width, y, x, y + height, x + width, y + height], colour);
}
