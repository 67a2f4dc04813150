import { CanvasSource } from 'pixi.js';
import { type Block, CellGrid } from './cell-grid.ts';
import { memoryCanvas } from './distance-field.ts';
import { emojiPicture } from './emoji-picture.ts';
import { textPicture } from './text-picture.ts';

/** Texels across a cell. The smallest emoji takes four cells. */
const CELL = 40;
/** It starts with room for 256 small emoji, and ends within the 4,096 texels that any phone allows. */
const GRID = { columns: 64, firstRows: 16, mostRows: 102 };
/** Texels across an emoji, in each of the sizes that are kept. With its margin, each fills its cells. */
const EMOJI_SIZES = [60, 140, 300] as const;
/** A picture is enlarged this much before the next size is asked for. */
const MOST_ENLARGEMENT = 1.4;
/** A picture that has gone unused for this many frames gives up its cells before the atlas grows. */
const FORGOTTEN_FRAMES = 1800;
const STAND_IN = '❓';
const RETRY_MS = 5000;

/** A picture's place in the atlas, in texels. */
export interface Sprite {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Entry {
  paint: () => Promise<OffscreenCanvas>;
  placed?: { sprite: Sprite; block: Block };
  usedInFrame: number;
  /** Set while it is missing because it could not be fetched, or found no room. */
  retryAt: number;
}

/** A part of the atlas that has changed. */
export interface Patch {
  x: number;
  y: number;
  picture: OffscreenCanvas;
}

/**
 * The stage's only texture. Emoji and text are drawn into it when first asked for, and show once
 * they are there. It grows rather than give up anything that is in the picture.
 */
export class Atlas {
  readonly source: CanvasSource;
  private readonly grid: CellGrid;
  private readonly mostRows: number;
  private sheet: OffscreenCanvasRenderingContext2D;
  private readonly entries = new Map<string, Entry>();
  private readonly loads = new Set<Promise<void>>();
  private readonly patches: Patch[] = [];
  private frame = 0;

  /** No side of it grows longer than `mostTexels`. */
  constructor(mostTexels: number) {
    const mostCells = Math.floor(mostTexels / CELL);
    this.grid = new CellGrid(Math.min(GRID.columns, mostCells), GRID.firstRows);
    this.mostRows = Math.min(GRID.mostRows, mostCells);
    this.sheet = memoryCanvas(this.grid.columns * CELL, this.grid.rows * CELL);
    this.source = new CanvasSource({
      resource: this.sheet.canvas,
      format: 'rgba8unorm',
      alphaMode: 'no-premultiply-alpha',
    });
  }

  /**
   * `key` is an emoji, or one of 0–9, A–Z, +, - and × for its bare shape. It is to be drawn `pixels`
   * wide, and a smaller picture serves until one of that size is in.
   */
  emoji(key: string, pixels = 0, turn = 0): Sprite | undefined {
    const [smallest] = EMOJI_SIZES;
    const entry = this.emojiEntry(key, smallest, turn);
    // Offline, or not a Twemoji: the two look alike from here.
    if (entry.retryAt > 0) return this.emojiEntry(STAND_IN, smallest, 0).placed?.sprite;
    let best = entry;
    let size: number = smallest;
    for (const larger of EMOJI_SIZES) {
      if (larger <= size || pixels <= size * MOST_ENLARGEMENT) continue;
      const next = this.emojiEntry(key, (size = larger), turn);
      if (next.placed) best = next;
    }
    return best.placed?.sprite;
  }

  /** A line of text, with `scale` texels to each pixel of the page's font. */
  text(text: string, scale: number): Sprite | undefined {
    const name = `text ${scale} ${text}`;
    const entry = this.entries.get(name) ?? this.add(name, () => textPicture(text, scale));
    return this.use(entry).placed?.sprite;
  }

  /** Settles when all that has been asked for is in. */
  async loaded(): Promise<void> {
    while (this.loads.size > 0) await Promise.all(this.loads);
  }

  /** Ends a frame, and gives what must be sent to the graphics card before it is drawn. */
  flush(): Patch[] {
    this.frame++;
    // Kept in, so that it is there when there is no room for anything else.
    this.emoji(STAND_IN);
    if (this.source.resource === this.sheet.canvas) return this.patches.splice(0);
    this.source.resource = this.sheet.canvas;
    this.source.update();
    this.patches.length = 0;
    return [];
  }

  private emojiEntry(key: string, size: number, turn: number): Entry {
    const name = size === EMOJI_SIZES[0] && turn === 0 ? key : `emoji ${size} ${turn} ${key}`;
    return this.use(this.entries.get(name) ?? this.add(name, () => emojiPicture(key, size, turn)));
  }

  private use(entry: Entry): Entry {
    entry.usedInFrame = this.frame;
    if (entry.retryAt > 0 && performance.now() > entry.retryAt) this.load(entry);
    return entry;
  }

  private add(name: string, paint: Entry['paint']): Entry {
    const entry = { paint, usedInFrame: this.frame, retryAt: 0 };
    this.entries.set(name, entry);
    this.load(entry);
    return entry;
  }

  private load(entry: Entry): void {
    // The stand-in stays up while it is tried again.
    if (entry.retryAt > 0) entry.retryAt = Infinity;
    const load = entry
      .paint()
      .then((picture) => this.place(entry, picture))
      .catch(() => undefined)
      .finally(() => {
        entry.retryAt = entry.placed ? 0 : performance.now() + RETRY_MS;
        this.loads.delete(load);
      });
    this.loads.add(load);
  }

  private place(entry: Entry, picture: OffscreenCanvas): void {
    const { width, height } = picture;
    const block = this.findRoom(Math.ceil(width / CELL), Math.ceil(height / CELL));
    if (!block) return;
    const [x, y] = [block.column * CELL, block.row * CELL];
    entry.placed = { block, sprite: { x, y, width, height } };
    this.sheet.clearRect(x, y, width, height);
    this.sheet.drawImage(picture, x, y);
    this.patches.push({ x, y, picture });
  }

  private findRoom(columns: number, rows: number): Block | undefined {
    const take = () => this.grid.take(columns, rows);
    const takeAfterEvicting = (unusedFrames: number) =>
      this.evict(unusedFrames) ? take() : undefined;
    let block = take() ?? takeAfterEvicting(FORGOTTEN_FRAMES);
    while (!block && this.grow()) block = take();
    return block ?? takeAfterEvicting(1);
  }

  /** Frees whatever has gone unused for more than this many frames, and says if anything had. */
  private evict(unusedFrames: number): boolean {
    const before = this.entries.size;
    for (const [name, { placed, usedInFrame }] of this.entries) {
      if (!placed || this.frame - usedInFrame <= unusedFrames) continue;
      this.grid.release(placed.block);
      this.entries.delete(name);
    }
    return this.entries.size < before;
  }

  private grow(): boolean {
    const { grid } = this;
    if (grid.rows === this.mostRows) return false;
    grid.growTo(Math.min(this.mostRows, grid.rows * 2));
    const sheet = memoryCanvas(grid.columns * CELL, grid.rows * CELL);
    sheet.drawImage(this.sheet.canvas, 0, 0);
    this.sheet = sheet;
    return true;
  }
}
