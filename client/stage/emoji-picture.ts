import stockPictures from 'virtual:stock-pictures';
import { characterFileOf } from '../../shared/emoji.ts';
import { distanceFieldOf, memoryCanvas } from './distance-field.ts';
import { emojiUrl } from './emoji-url.ts';

const SIGNS: Record<string, string> = { '+': '➕', '-': '➖', '×': '✖️' };

function pictureUrl(key: string): string {
  const stocked = stockPictures.get(key);
  if (stocked) return `data:image/svg+xml,${encodeURIComponent(stocked)}`;
  const character = characterFileOf(key);
  if (character) return new URL(`emoji/${character}`, document.baseURI).href;
  return emojiUrl(SIGNS[key] ?? key);
}

/** The width of the upright square that holds a square of width 1, turned by this many radians. */
export const turnedWidth = (turn: number): number =>
  Math.abs(Math.cos(turn)) + Math.abs(Math.sin(turn));

/** Fetches an emoji and draws it as a distance field, turned and then fitted to `size` texels. */
export async function emojiPicture(
  key: string,
  size: number,
  turn: number,
): Promise<OffscreenCanvas> {
  const image = new Image();
  image.src = pictureUrl(key);
  await image.decode();
  const context = memoryCanvas(size, size);
  const side = size / turnedWidth(turn);
  context.translate(size / 2, size / 2);
  context.rotate(turn);
  context.drawImage(image, -side / 2, -side / 2, side, side);
  return distanceFieldOf(context.canvas, size);
}
