import { BufferImageSource } from 'pixi.js';
import { SPREAD, toDistanceField } from './distance-field.ts';
import { emojiUrl } from './emoji-url.ts';

/** Texels across a picture, and across its cell. */
export const PICTURE = 60;
export const CELL = PICTURE + 2 * SPREAD;
export const CELLS_ACROSS = 16;
const SIDE = CELL * CELLS_ACROSS;

const STAND_IN = '❓';
const RETRY_MS = 5000;
/** The red in the blue of a Twemoji keycap, whose character is white. */
const KEYCAP_RED = 59;
const SIGNS: Record<string, string> = { '+': '➕', '-': '➖', '×': '✖️' };

export interface Cell {
  column: number;
  row: number;
}

interface Slot extends Cell {
  usedInFrame: number;
  retryAt: number;
}

/**
 * The stage's only texture. Emoji are fetched as they are first asked for, and show once they have
 * arrived. When it is full, the one unused for longest gives up its cell.
 */
export class Atlas {
  private readonly texels = new Uint8Array(SIDE * SIDE * 4);
  readonly source = new BufferImageSource({
    resource: this.texels,
    width: SIDE,
    height: SIDE,
    format: 'rgba8unorm',
    alphaMode: 'no-premultiply-alpha',
  });

  private readonly slots = new Map<string, Slot>();
  private readonly loads = new Set<Promise<void>>();
  private readonly scratch = new OffscreenCanvas(CELL, CELL).getContext('2d', {
    willReadFrequently: true,
  });
  private readonly staleRows = new Set<number>();
  private frame = 0;

  /** `key` is an emoji, or one of 0–9, A–Z, +, - and × for its bare shape. */
  cell(key: string): Cell {
    const slot = this.slots.get(key) ?? this.admit(key);
    slot.usedInFrame = this.frame;
    if (slot.retryAt > 0 && performance.now() > slot.retryAt) this.request(key, slot);
    return slot;
  }

  /** Settles when all that has been asked for is in. */
  async loaded(): Promise<void> {
    await Promise.all(this.loads);
  }

  /** Sends what has changed to the graphics card. Call it once a frame. */
  flush(): void {
    for (const row of this.staleRows)
      this.source.update(row * CELL * SIDE, (row + 1) * CELL * SIDE);
    this.staleRows.clear();
    this.frame++;
  }

  private admit(key: string): Slot {
    const { size } = this.slots;
    const { column, row } =
      size < CELLS_ACROSS ** 2
        ? { column: size % CELLS_ACROSS, row: Math.floor(size / CELLS_ACROSS) }
        : this.evict();
    const slot = { column, row, usedInFrame: this.frame, retryAt: 0 };
    this.slots.set(key, slot);
    this.request(key, slot);
    return slot;
  }

  private evict(): Cell {
    const [key, slot] = [...this.slots].reduce((a, b) =>
      b[1].usedInFrame < a[1].usedInFrame ? b : a,
    );
    this.slots.delete(key);
    this.paste(slot, new Uint8ClampedArray(CELL * CELL * 4));
    return slot;
  }

  private request(key: string, slot: Slot): void {
    slot.retryAt = 0;
    const keycap = keycapOf(key);
    const load = fetchPicture(keycap ?? SIGNS[key] ?? key)
      .then((image) => this.print(key, slot, image, keycap !== undefined))
      .catch(async () => {
        // Offline, or not a Twemoji: the two look alike from here.
        slot.retryAt = performance.now() + RETRY_MS;
        const standIn = await fetchPicture(STAND_IN).catch(() => undefined);
        if (standIn) this.print(key, slot, standIn, false);
      })
      .finally(() => this.loads.delete(load));
    this.loads.add(load);
  }

  private print(key: string, slot: Slot, image: HTMLImageElement, isKeycap: boolean): void {
    const { scratch } = this;
    if (!scratch || this.slots.get(key) !== slot) return;
    scratch.clearRect(0, 0, CELL, CELL);
    scratch.drawImage(image, SPREAD, SPREAD, PICTURE, PICTURE);
    const { data } = scratch.getImageData(0, 0, CELL, CELL);
    if (isKeycap) keepCharacter(data);
    toDistanceField(data, CELL);
    this.paste(slot, data);
  }

  private paste({ column, row }: Cell, rgba: Uint8ClampedArray): void {
    for (let y = 0; y < CELL; y++) {
      const line = rgba.subarray(y * CELL * 4, (y + 1) * CELL * 4);
      this.texels.set(line, ((row * CELL + y) * SIDE + column * CELL) * 4);
    }
    this.staleRows.add(row);
  }
}

async function fetchPicture(emoji: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = emojiUrl(emoji);
  await image.decode();
  return image;
}

function keycapOf(key: string): string | undefined {
  if (/^\d$/.test(key)) return `${key}\u20e3`;
  if (/^[A-Z]$/.test(key)) return String.fromCodePoint(0x1f1e6 + key.charCodeAt(0) - 65);
  return undefined;
}

function keepCharacter(rgba: Uint8ClampedArray): void {
  for (let i = 0; i < rgba.length; i += 4) {
    rgba[i + 3] = (((rgba[i] ?? 0) - KEYCAP_RED) / (255 - KEYCAP_RED)) * (rgba[i + 3] ?? 0);
  }
}
