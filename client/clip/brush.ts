import { splitGraphemes } from 'unicode-segmenter/grapheme';
import type { Side } from '../../shared/content/side.ts';
import { splitEmoji, EMOJI } from '../../shared/emoji.ts';
import { clamp } from '../../shared/math/easing.ts';
import { TAU } from '../../shared/math/trig.ts';
import { cssColour } from '../../shared/track/colours.ts';
import type { BallLook, Tint } from '../../shared/track/look.ts';
import { sideStyle, type SideStyle } from '../juice/sides.ts';
import type { Theme } from '../juice/themes.ts';
import { emojiUrl } from '../stage/emoji-url.ts';
import { fontFor, isLatin } from '../stage/text-picture.ts';
import { loadFontsFor } from './fonts.ts';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Lettering {
  size: number;
  tint?: Tint;
  align?: 'left' | 'center' | 'right';
  /** Longer text is cut short. */
  most?: number;
  /** Before it is cut, it shrinks to as little as this size. */
  least?: number;
}

const INK = '#000';
const LINE_WIDTH = 4;
const CORNER = 8;
/** As shares of the letters' size. */
const RIM = 0.16;
const DROP = 0.06;
const EMOJI_IN_TEXT = 0.8;
const LINE_SPACING = { latin: 0.86, other: 1.2 };

const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;
/** The share of a text's width that lies before its anchor. */
const BEFORE_ANCHOR = { left: 0, center: 0.5, right: 1 };

const STICKER = { pixels: 160, outline: 6, stamps: 12 };

/** Stamps the picture round a circle and inks that in, as an outline like the stage's. */
function outlined(picture: HTMLImageElement): HTMLCanvasElement {
  const { pixels, outline, stamps } = STICKER;
  const canvas = Object.assign(document.createElement('canvas'), { width: pixels, height: pixels });
  const context = canvas.getContext('2d');
  if (!context) return canvas;
  const size = pixels - 2 * outline;
  const stamp = (x: number, y: number) =>
    context.drawImage(picture, outline * (1 + x), outline * (1 + y), size, size);
  for (let i = 0; i < stamps; i++)
    stamp(Math.cos((TAU * i) / stamps), Math.sin((TAU * i) / stamps));
  context.globalCompositeOperation = 'source-in';
  context.fillRect(0, 0, pixels, pixels);
  context.globalCompositeOperation = 'source-over';
  stamp(0, 0);
  return canvas;
}

/** Draws on a 2D canvas in the style of the page's panels. A `y` is at a thing's middle. */
export class Brush {
  readonly context: CanvasRenderingContext2D;
  readonly theme: Theme;
  /** The sides of the match that it is drawing. */
  lineup: readonly Side[] = [];
  private readonly pictures = new Map<string, HTMLCanvasElement>();

  constructor(context: CanvasRenderingContext2D, theme: Theme) {
    this.context = context;
    this.theme = theme;
  }

  /** Fetches the emoji and the fonts that a text needs. An emoji that does not arrive is left out. */
  async load(text: string): Promise<void> {
    const emojis = [...new Set(text.match(EMOJI))].filter((emoji) => !this.pictures.has(emoji));
    const loads = emojis.map(async (emoji) => {
      const picture = Object.assign(new Image(), { src: emojiUrl(emoji) });
      await picture.decode();
      this.pictures.set(emoji, outlined(picture));
    });
    await Promise.allSettled([...loads, loadFontsFor(text)]);
  }

  styleOf(side: number): SideStyle {
    return sideStyle(side, this.lineup[side]?.colour);
  }

  colour(tint: Tint): string {
    return cssColour(this.theme.palette[tint]);
  }

  panel({ x, y, width, height }: Box, fill: string): void {
    this.context.beginPath();
    this.context.roundRect(x, y, width, height, CORNER);
    this.paint(fill);
  }

  /** `lagging` is the share that it is on its way down from. */
  bar(box: Box, share: number, lagging: number, tint: Tint, mirrored = false): void {
    const { context } = this;
    this.panel(box, '#111');
    context.save();
    context.clip();
    for (const [part, fill] of [
      [lagging, '#fff'],
      [share, this.colour(tint)],
    ] as const) {
      const width = box.width * part;
      context.fillStyle = fill;
      context.fillRect(mirrored ? box.x + box.width - width : box.x, box.y, width, box.height);
    }
    context.restore();
    context.stroke();
  }

  emoji(emoji: string, x: number, y: number, size: number): void {
    const picture = this.pictures.get(emoji);
    if (picture) this.context.drawImage(picture, x - size / 2, y - size / 2, size, size);
  }

  /** A ball on a disc of its side's colour. */
  face(look: Pick<BallLook, 'emoji' | 'label'>, side: number, x: number, y: number, size: number) {
    this.context.beginPath();
    this.context.arc(x, y, size / 2, 0, TAU);
    this.paint(this.colour(this.styleOf(side).tint));
    if (look.label === undefined) this.emoji(look.emoji, x, y, size * 0.8);
    else this.text(look.label, x, y, { size: size * 0.75, align: 'center' });
  }

  text(words: string, x: number, y: number, lettering: Lettering): void {
    const { tint, align = 'left', most = Infinity } = lettering;
    const { context } = this;
    const size = this.sizeToFit(words, lettering);
    context.font = fontFor(words, size);
    context.textAlign = 'left';
    context.textBaseline = 'middle';
    context.lineJoin = 'round';
    context.lineWidth = size * RIM;
    context.strokeStyle = INK;
    context.fillStyle = tint ? this.colour(tint) : '#fff';
    const fitted = this.shortened(words, size, most);
    let left = x - this.widthOf(fitted, size) * BEFORE_ANCHOR[align];
    for (const { text, width, pictured } of this.piecesOf(fitted, size)) {
      if (pictured) this.emoji(text, left + width / 2, y, width);
      else {
        context.strokeText(text, left, y + size * DROP);
        context.strokeText(text, left, y);
        context.fillText(text, left, y);
      }
      left += width;
    }
  }

  /** Fills a box with centred lines, as large as fit. */
  paragraph(words: string, box: Box, { size: largest, least = largest, tint }: Lettering): void {
    const spacing = LINE_SPACING[isLatin(words) ? 'latin' : 'other'];
    let size = largest;
    const fits = () => this.linesOf(words, size, box.width).length * size * spacing <= box.height;
    while (size > least && !fits()) size -= 2;
    const lines = this.linesOf(words, size, box.width);
    for (const [i, line] of lines.entries()) {
      const y = box.y + box.height / 2 + (i - (lines.length - 1) / 2) * size * spacing;
      this.text(line, box.x + box.width / 2, y, { size, tint, align: 'center' });
    }
  }

  /** Draws about the origin, which is moved to a point and scaled. */
  at(x: number, y: number, scale: number, draw: () => void): void {
    this.context.save();
    this.context.translate(x, y);
    this.context.scale(scale, scale);
    draw();
    this.context.restore();
  }

  private paint(fill: string): void {
    const { context } = this;
    context.fillStyle = fill;
    context.fill();
    context.lineWidth = LINE_WIDTH;
    context.strokeStyle = INK;
    context.stroke();
  }

  /** Right-to-left text stays whole, emoji and all, since only the browser can put it in order. */
  private piecesOf(words: string, size: number) {
    return (RIGHT_TO_LEFT.test(words) ? [words] : splitEmoji(words)).map((text) => {
      const pictured = this.pictures.has(text);
      const width = pictured ? size * EMOJI_IN_TEXT : this.context.measureText(text).width;
      return { text, width, pictured };
    });
  }

  private widthOf(words: string, size: number): number {
    return this.piecesOf(words, size).reduce((sum, { width }) => sum + width, 0);
  }

  /** Breaks at spaces, and inside a word only if that is longer than a line, as Chinese is. */
  private linesOf(words: string, size: number, width: number): string[] {
    this.context.font = fontFor(words, size);
    const fits = (text: string) => this.widthOf(text.trim(), size) <= width;
    const pieces = words
      .split(/(?<= )/)
      .flatMap((word) => (fits(word) ? word : [...splitGraphemes(word)]));
    const lines: string[] = [];
    for (const piece of pieces) {
      const last = lines.pop() ?? '';
      lines.push(...(fits(last + piece) ? [last + piece] : [last, piece]));
    }
    return lines.map((line) => line.trim());
  }

  private sizeToFit(words: string, { size, least = size, most = Infinity }: Lettering): number {
    if (least === size) return size;
    this.context.font = fontFor(words, size);
    return clamp(Math.floor((size * most) / this.widthOf(words, size)), least, size);
  }

  private shortened(words: string, size: number, most: number): string {
    const fits = (text: string) => this.widthOf(text, size) <= most;
    if (fits(words)) return words;
    let kept = '';
    for (const segment of splitGraphemes(words)) {
      if (!fits(`${kept}${segment}…`)) break;
      kept += segment;
    }
    return `${kept}…`;
  }
}
