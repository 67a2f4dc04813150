/** Texels from a picture's edge to where its field ends. */
export const SPREAD = 10;

type Step = readonly [x: number, y: number];

const STRAIGHT: Step[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const DIAGONAL: Step[] = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];
/** Growing diagonally at this share of the steps makes an octagon, which passes for a circle. */
const DIAGONAL_SHARE = Math.SQRT2 - 1;

/** A canvas kept in main memory, where many small copies are cheapest. */
export function memoryCanvas(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser gave no 2D canvas');
  return context;
}

/**
 * Draws a picture with a margin of `SPREAD`, its alpha as nearness to its edge and its colours
 * carried outwards. One look-up then gives a shader a hard edge, or an outline of any width.
 * It never reads pixels, which a browser that resists fingerprinting answers with noise.
 */
export function distanceFieldOf(picture: CanvasImageSource, size: number): OffscreenCanvas {
  const side = size + 2 * SPREAD;
  const square = () => memoryCanvas(side, side);
  const [field, grown, before] = [square(), square(), square()];
  grown.drawImage(picture, SPREAD, SPREAD, size, size);
  grown.globalCompositeOperation = 'destination-over';
  before.globalCompositeOperation = 'copy';

  // The picture grows by a texel at a time, and each size adds its share of the alpha.
  field.globalCompositeOperation = 'lighter';
  field.globalAlpha = 1 / SPREAD;
  for (let step = 1; step <= SPREAD; step++) {
    field.drawImage(grown.canvas, 0, 0);
    before.drawImage(grown.canvas, 0, 0);
    const diagonal = Math.round(step * DIAGONAL_SHARE) > Math.round((step - 1) * DIAGONAL_SHARE);
    for (const [x, y] of diagonal ? [...STRAIGHT, ...DIAGONAL] : STRAIGHT)
      grown.drawImage(before.canvas, x, y);
  }

  // The sum has rounded the colours, so they are painted again.
  field.globalCompositeOperation = 'source-atop';
  field.globalAlpha = 1;
  field.drawImage(grown.canvas, 0, 0);
  return field.canvas;
}
