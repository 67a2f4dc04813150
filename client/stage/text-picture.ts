import { memoryCanvas } from './distance-field.ts';

/** The last is there only once a clip has asked for it, for scripts that the machine has no font of. */
const FONT_FAMILY = '"Jersey 10", sans-serif, "Any Script"';
/** The page's font, at the size where each of its pixels is one of the picture's. */
const FONT_SIZE = 18.667;
/** In the font's own pixels. The line has room for scripts that are taller than the font. */
const LINE = { height: 24, baseline: 17, stroke: 3.6, padding: 3, longest: 104 };
/** More than fits on a line in any script. */
const MOST_CHARACTERS = 60;
/** What tells namesakes apart. */
const NUMBER_AT_END = / (?:\d{1,3}|\(\d{1,3}\))$/;

export const isLatin = (text: string): boolean =>
  !/[^\p{sc=Latin}\p{sc=Common}\p{sc=Inherited}]/u.test(text);

/** Other scripts' fonts are far thinner than the page's own, so they are made bold. */
export const fontFor = (text: string, size: number): string =>
  `${isLatin(text) ? '' : 'bold '}${size}px ${FONT_FAMILY}`;

/** One line of white text with a black edge, in whichever of the browser's fonts has its letters. */
export async function textPicture(text: string, scale: number): Promise<OffscreenCanvas> {
  const font = fontFor(text, FONT_SIZE * scale);
  await document.fonts.load(font, text).catch(() => undefined);
  // Unlike an offscreen canvas, this has the page's fonts in every browser.
  const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser gave no 2D canvas');
  context.font = font;
  const widthOf = (line: string): number => context.measureText(line).width;
  // The marks round it let the text set its own direction.
  const line = `\u2068${shortened(text, (each) => widthOf(each) <= LINE.longest * scale)}\u2069`;
  const [x, y] = [Math.round(LINE.padding * scale), Math.round(LINE.baseline * scale)];
  const width = (context.canvas.width = Math.ceil(widthOf(line)) + 2 * x);
  const height = (context.canvas.height = Math.ceil(LINE.height * scale));

  context.font = font;
  context.textAlign = 'left';
  context.lineJoin = 'round';
  context.lineWidth = LINE.stroke * scale;
  context.strokeText(line, x, y);
  context.fillStyle = '#fff';
  context.fillText(line, x, y);
  const copy = memoryCanvas(width, height);
  copy.drawImage(context.canvas, 0, 0);
  return copy.canvas;
}

/** Cuts a text until it fits, but keeps a number at its end. */
export function shortened(text: string, fits: (line: string) => boolean): string {
  if (fits(text)) return text;
  const number = NUMBER_AT_END.exec(text)?.[0] ?? '';
  const kept = Array.from(text.slice(0, text.length - number.length)).slice(0, MOST_CHARACTERS);
  const line = (): string => `${kept.join('').trimEnd()}…${number}`;
  while (kept.length > 0 && !fits(line())) kept.pop();
  return line();
}
