import { CanvasSource } from 'pixi.js';
import { distanceFieldOf, SPREAD, squareCanvas } from './distance-field.ts';
import { emojiUrl } from './emoji-url.ts';

/** Texels across a picture, and across its cell. */
export const PICTURE = 60;
export const CELL = PICTURE + 2 * SPREAD;
export const CELLS_ACROSS = 16;
const SIDE = CELL * CELLS_ACROSS;

const STAND_IN = '❓';
const RETRY_MS = 5000;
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
  private readonly sheet = squareCanvas(SIDE);
  readonly source = new CanvasSource({
    resource: this.sheet.canvas,
    format: 'rgba8unorm',
    alphaMode: 'no-premultiply-alpha',
  });

  private readonly slots = new Map<string, Slot>();
  private readonly loads = new Set<Promise<void>>();
  private stale = false;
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
    if (this.stale) this.source.update();
    this.stale = false;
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
    this.clear(slot);
    return slot;
  }

  private request(key: string, slot: Slot): void {
    slot.retryAt = 0;
    const load = fetchPicture(pictureUrl(key))
      .then((image) => this.print(key, slot, image))
      .catch(async () => {
        // Offline, or not a Twemoji: the two look alike from here.
        slot.retryAt = performance.now() + RETRY_MS;
        const standIn = await fetchPicture(emojiUrl(STAND_IN)).catch(() => undefined);
        if (standIn) this.print(key, slot, standIn);
      })
      .finally(() => this.loads.delete(load));
    this.loads.add(load);
  }

  private print(key: string, slot: Slot, image: HTMLImageElement): void {
    if (this.slots.get(key) !== slot) return;
    this.clear(slot);
    this.sheet.drawImage(distanceFieldOf(image, PICTURE), slot.column * CELL, slot.row * CELL);
  }

  private clear({ column, row }: Cell): void {
    this.sheet.clearRect(column * CELL, row * CELL, CELL, CELL);
    this.stale = true;
  }
}

async function fetchPicture(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = url;
  await image.decode();
  return image;
}

/** The build makes a picture of each digit and capital letter. */
const pictureUrl = (key: string): string =>
  /^[\dA-Z]$/.test(key)
    ? new URL(`emoji/character-${key}.svg`, document.baseURI).href
    : emojiUrl(SIGNS[key] ?? key);
