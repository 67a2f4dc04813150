import { WHITE } from './colour.ts';
import type { Easel } from './easel.ts';
import type { Layer } from './layer.ts';

const WOBBLE = { radians: Math.PI / 16, rate: 11 };
/** Shares of a keycap's height. */
const KEYCAP = { width: 0.84, corner: 0.2, character: 1.12, point: 0.32 };
/** Shares of a ball's radius. */
const UNDERLINE = { drop: 0.76, width: 0.75, height: 0.15 };
const SIGNS = '+-×';

const advanceOf = (character: string): number => (character === '.' ? KEYCAP.point : KEYCAP.width);

/** Wobbling keycaps, centred on the point. `phase` is in seconds. */
export function drawKeycaps(
  { layers }: Easel,
  text: string,
  x: number,
  y: number,
  size: number,
  colour: number,
  phase: number,
): void {
  const { numbers } = layers;
  let left = x;
  for (const character of text) left -= (advanceOf(character) * size) / 2;
  let turn = phase * WOBBLE.rate;
  for (const character of text) {
    const width = advanceOf(character) * size;
    const middle = left + width / 2;
    const angle = WOBBLE.radians * Math.sin((turn += 2.4));
    left += width;
    if (character === '.') {
      numbers.disc(middle, y + size * 0.32, size * 0.15, WHITE);
      continue;
    }
    numbers.box(middle, y, width, size, colour, { angle, corner: size * KEYCAP.corner });
    const scale = SIGNS.includes(character) ? 0.6 : KEYCAP.character;
    numbers.emoji(character, middle, y, size * scale, {
      angle,
      colour: legibleOn(colour),
      wash: 1,
    });
  }
}

/** Bare digits and capitals that fit inside a circle and turn with it. */
export function drawLabel(
  layer: Layer,
  label: string,
  x: number,
  y: number,
  radius: number,
  angle: number,
  background: number,
): void {
  const characters = label.toUpperCase().match(/[\dA-Z]/g) ?? [];
  const size = (radius * 2.1) / Math.max(1, characters.length * 0.6);
  // Either is the other upside down.
  if (label === '6' || label === '9') {
    const drop = radius * UNDERLINE.drop;
    const [underX, underY] = [x - Math.sin(angle) * drop, y + Math.cos(angle) * drop];
    layer.box(
      underX,
      underY,
      radius * UNDERLINE.width,
      radius * UNDERLINE.height,
      legibleOn(background),
      { angle },
    );
  }
  characters.forEach((character, i) => {
    const along = (i - (characters.length - 1) / 2) * size * 0.46;
    const style = { angle, colour: legibleOn(background), wash: 1 };
    layer.emoji(character, x + Math.cos(angle) * along, y + Math.sin(angle) * along, size, style);
  });
}

function legibleOn(colour: number): number {
  const brightness = 0.3 * (colour >> 16) + 0.59 * ((colour >> 8) & 0xff) + 0.11 * (colour & 0xff);
  return brightness > 180 ? 0x202020 : WHITE;
}
