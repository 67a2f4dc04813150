// Paints a match's fighters as a PNG, from the built page's own emoji and font.
import { globSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createCanvas, GlobalFonts, loadImage, type SKRSContext2D } from '@napi-rs/canvas';
import { modeTitle } from '../../shared/api/library.ts';
import type { Side } from '../../shared/content/side.ts';
import { emojiFileOf } from '../../shared/emoji.ts';
import { aboutMode } from '../../shared/modes/about.ts';
import { type Picture, pictureIdsIn } from '../../shared/pictures.ts';
import { PALETTE, usualColourOf, cssColour } from '../../shared/track/colours.ts';

export interface Poster {
  mode: string;
  lineup: Side[];
  pictures: Picture[];
  pagesDir: string;
}

/** The size that chat programs ask for. */
const [WIDTH, HEIGHT] = [1200, 630];
const FOOTER = 70;
const FONT = 'Jersey 10';
/** Has the letters that the first font lacks. It cannot join them, so a name in a joined script is left to the link's title. */
const FALLBACK_FONT = 'Unifont';
const LETTERED =
  /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{P}\p{Lm} -~]+$/u;
const MOST_FACES = { side: 9, field: 32 };

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}
type Member = Side['fighters'][number] & { fill: string };

class PosterPainter {
  readonly canvas = createCanvas(WIDTH, HEIGHT);
  private readonly context: SKRSContext2D = this.canvas.getContext('2d');
  private readonly poster: Poster;

  constructor(poster: Poster) {
    this.poster = poster;
  }

  async paint(): Promise<void> {
    const { mode, lineup } = this.poster;
    const sides = lineup.map(({ name, colour, fighters }, side) => {
      const fill = cssColour(PALETTE[colour ?? usualColourOf(side)]);
      return { name, fill, members: fighters.map((fighter) => ({ ...fighter, fill })) };
    });
    this.fill('#303132', 0, 0, WIDTH, 0, WIDTH, HEIGHT, 0, HEIGHT);
    const { soloTitle } = aboutMode(mode);
    if (sides.length === 2 && !soloTitle) {
      for (const [side, { name, fill, members }] of sides.entries()) {
        const edge = side * WIDTH;
        const gap = side ? 6 : -6;
        this.fill(fill, edge, 0, 660 + gap, 0, 540 + gap, HEIGHT, edge, HEIGHT);
        const box = { x: 50 + side * 660, y: 40, width: 440, height: 400 };
        await this.crowd(members.slice(0, MOST_FACES.side), box, side === 1);
        if (LETTERED.test(name)) this.text(name, box.x + box.width / 2, 495, 96, '#fff', 480);
      }
      this.text('VS', WIDTH / 2, 260, 200, cssColour(PALETTE.yellow));
    } else {
      const title = soloTitle ?? `${modeTitle(mode)} of ${sides.length}`;
      this.text(title, WIDTH / 2, 70, 120, cssColour(PALETTE.yellow));
      const members = sides.flatMap((side) => side.members).slice(0, MOST_FACES.field);
      await this.crowd(members, { x: 40, y: 135, width: WIDTH - 80, height: 410 });
    }
    const top = HEIGHT - FOOTER;
    this.fill('#000', 0, top, WIDTH, top, WIDTH, HEIGHT, 0, HEIGHT);
    this.text('Emoji Ball Arena', 190, top + FOOTER / 2, 54, cssColour(PALETTE.yellow));
    this.text('Art: Twemoji, CC BY 4.0', 1030, top + FOOTER / 2, 34, '#ccc');
  }

  /** On the grid that leaves each the most room. */
  private async crowd(members: Member[], box: Box, mirrored = false): Promise<void> {
    const cellOf = (columns: number) =>
      Math.min(box.width / columns, box.height / Math.ceil(members.length / columns));
    const [columns = 1] = members.map((_, i) => i + 1).sort((a, b) => cellOf(b) - cellOf(a));
    const cell = cellOf(columns);
    const rows = Math.ceil(members.length / columns);
    for (const [i, { look, fill }] of members.entries()) {
      const row = Math.floor(i / columns);
      const inRow = Math.min(columns, members.length - row * columns);
      const x = box.x + box.width / 2 + ((i % columns) - (inRow - 1) / 2) * cell;
      const y = box.y + box.height / 2 + (row - (rows - 1) / 2) * cell;
      const { context } = this;
      context.beginPath();
      context.arc(x, y, cell * 0.44, 0, 2 * Math.PI);
      context.fillStyle = this.poster.lineup.length === 2 ? '#0005' : fill;
      context.fill();
      if (look.label) this.text(look.label, x, y, cell * 0.6, '#fff');
      else await this.emoji(look.emoji, x, y, cell * 0.7);
      const [across, down] = [(mirrored ? -0.3 : 0.3) * cell, 0.28 * cell];
      if (look.weapon) await this.emoji(look.weapon.emoji, x + across, y + down, cell * 0.42);
    }
  }

  private async emoji(emoji: string, x: number, y: number, size: number): Promise<void> {
    const { pictures, pagesDir } = this.poster;
    const [id] = pictureIdsIn(emoji);
    // A drawing is made into pixels at the size that it states.
    const drawing = () =>
      readFile(join(pagesDir, 'emoji', emojiFileOf(emoji)), 'utf8').then(
        (svg) =>
          Buffer.from(svg.replace('width="36" height="36"', `width="${size}" height="${size}"`)),
        () => undefined,
      );
    const bytes = id ? pictures.find((each) => each.id === id)?.bytes : await drawing();
    if (!bytes) return;
    const image = await loadImage(Buffer.from(bytes));
    const { context } = this;
    context.save();
    Object.assign(context, {
      shadowColor: '#0009',
      shadowOffsetX: size / 40,
      shadowOffsetY: size / 30,
    });
    context.drawImage(image, x - size / 2, y - size / 2, size, size);
    context.restore();
  }

  private fill(colour: string, ...corners: number[]): void {
    const { context } = this;
    context.beginPath();
    for (let i = 0; i < corners.length; i += 2)
      context.lineTo(corners[i] ?? 0, corners[i + 1] ?? 0);
    context.fillStyle = colour;
    context.fill();
  }

  private text(
    words: string,
    x: number,
    y: number,
    size: number,
    fill: string,
    most = WIDTH,
  ): void {
    const { context } = this;
    context.font = `${size}px "${FONT}", "${FALLBACK_FONT}"`;
    const fitted = Math.min(size, Math.floor((size * most) / context.measureText(words).width));
    context.font = `${fitted}px "${FONT}", "${FALLBACK_FONT}"`;
    Object.assign(context, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
    Object.assign(context, { lineWidth: fitted / 6, strokeStyle: '#000', fillStyle: fill });
    context.strokeText(words, x, y);
    context.fillText(words, x, y);
  }
}

export default async function paintPoster(poster: Poster): Promise<Uint8Array> {
  if (!GlobalFonts.has(FONT)) {
    const cwd = poster.pagesDir;
    for (const file of globSync('assets/jersey-10-latin-400-*.woff2', { cwd }))
      GlobalFonts.registerFromPath(join(cwd, file), FONT);
    for (const file of globSync('assets/unifont-*.woff2', { cwd }))
      GlobalFonts.registerFromPath(join(cwd, file), FALLBACK_FONT);
  }
  const painter = new PosterPainter(poster);
  await painter.paint();
  return painter.canvas.encode('png');
}
