import { imageDimensionsFromData } from 'image-dimensions';
import { isTwemoji } from '../../shared/content/twemoji.ts';
import { quote } from '../../shared/engine/rules/suggest.ts';
import { InputError } from '../../shared/input-error.ts';
import {
  type Picture,
  PICTURE_LIMITS,
  PICTURE_PIXELS,
  pictureIdsShownBy,
  pictureKey,
  isPictureFile,
} from '../../shared/pictures.ts';
import { pictureIdOf } from '../../shared/replay/picture-id.ts';
import { readNamedFile } from '../files.ts';

const WEBP_QUALITY = 85;

/** The decoder would show the top of a file that stops short, and say nothing. */
const IS_WHOLE: Partial<Record<string, (bytes: Buffer) => boolean>> = {
  png: (bytes) => bytes.includes('IEND'),
  webp: (bytes) => bytes.readUInt32LE(4) + 8 <= bytes.length,
};

async function decode(file: string) {
  if (file.includes('\0')) throw new InputError("a picture's name has a null character in it");
  const bytes = Buffer.from(await readNamedFile(file, PICTURE_LIMITS.bytes));
  const {
    type = '',
    width = 0,
    height = 0,
  } = imageDimensionsFromData(Uint8Array.from(bytes)) ?? {};
  const isWhole = IS_WHOLE[type];
  if (!isWhole) {
    const truth = type && `, but a ${type.toUpperCase()}`;
    throw new InputError(`${file}: not a PNG or WebP picture${truth}`);
  }
  const { pixels } = PICTURE_LIMITS;
  if (Math.max(width, height) > pixels)
    throw new InputError(
      `${file}: ${width} × ${height} pixels, and a picture may be ${pixels} a side at most`,
    );
  const { loadImage } = await import('@napi-rs/canvas');
  const image = isWhole(bytes) && (await loadImage(bytes).catch(() => undefined));
  if (!image) throw new InputError(`${file}: the picture is truncated or damaged`);
  return image;
}

/**
 * Makes a picture small and square, which also drops what its file says of camera and place. One
 * with a solid background, as a photograph has, is cut round. A cut-out is kept whole.
 */
async function readPicture(file: string): Promise<Picture> {
  const image = await decode(file);
  const { createCanvas } = await import('@napi-rs/canvas');
  const size = PICTURE_PIXELS;
  const canvas = createCanvas(size, size);
  const context = canvas.getContext('2d');
  context.imageSmoothingQuality = 'high';
  function draw(side: number): void {
    const [width, height] = [(image.width * size) / side, (image.height * size) / side];
    context.drawImage(image, (size - width) / 2, (size - height) / 2, width, height);
  }
  draw(Math.min(image.width, image.height));
  const isSolid = [1, size - 2].every((x) =>
    [1, size - 2].every((y) => context.getImageData(x, y, 1, 1).data[3] === 255),
  );
  if (isSolid) {
    context.globalCompositeOperation = 'destination-in';
    context.arc(size / 2, size / 2, size / 2, 0, 2 * Math.PI);
    context.fill();
  } else {
    context.clearRect(0, 0, size, size);
    draw(Math.max(image.width, image.height));
  }
  const bytes = new Uint8Array(await canvas.encode('webp', WEBP_QUALITY));
  return { id: pictureIdOf(bytes), bytes };
}

/** The pictures that have been read from files, each of them once. */
export class PictureFiles {
  private readonly byFile = new Map<string, Picture>();

  get all(): Picture[] {
    return [...this.byFile.values()];
  }

  get keysAndFiles(): [key: string, file: string][] {
    return [...this.byFile].map(([file, { id }]) => [pictureKey(id), file]);
  }

  /** Gives its key, or rejects with an InputError. */
  async read(file: string): Promise<string> {
    const picture = this.byFile.get(file) ?? (await readPicture(file));
    this.byFile.set(file, picture);
    return pictureKey(picture.id);
  }

  shownBy(data: unknown): Picture[] {
    const { all } = this;
    if (all.length === 0) return [];
    return pictureIdsShownBy(data).flatMap((id) => all.find((each) => each.id === id) ?? []);
  }
}

/** A face as somebody gave it: an emoji, or the name of a picture's file, which `read` gives the key of. */
export async function faceFrom(
  typed: string,
  read: (file: string) => Promise<string>,
): Promise<string> {
  const face = typed.trim();
  if (isTwemoji(face)) return face;
  if (isPictureFile(face)) return read(face);
  throw new InputError(
    `the face ${quote(face)} is neither one emoji that Twemoji draws, nor a .png or .webp file`,
  );
}
