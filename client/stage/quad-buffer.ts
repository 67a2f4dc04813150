import { Buffer, BufferUsage, Geometry } from 'pixi.js';

const FIRST_CAPACITY = 256;
/** Position (2), place in the shape or the atlas (2), shape (4), colour (1). */
const VERTEX_WORDS = 9;
const QUAD_WORDS = VERTEX_WORDS * 4;
const CORNER_ORDER = [0, 1, 2, 2, 1, 3];

const indicesFor = (quads: number): Uint32Array =>
  Uint32Array.from(
    { length: quads * 6 },
    (_, i) => Math.floor(i / 6) * 4 + (CORNER_ORDER[i % 6] ?? 0),
  );

/** The vertices of one batch. It grows to hold however many quads a frame has. */
export class QuadBuffer {
  readonly geometry: Geometry;
  count = 0;

  private floats = new Float32Array(FIRST_CAPACITY * QUAD_WORDS);
  private words = new Uint32Array(this.floats.buffer);
  private readonly buffer = new Buffer({
    data: this.floats,
    usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
  });

  constructor() {
    const shared = { buffer: this.buffer, stride: VERTEX_WORDS * 4 };
    this.geometry = new Geometry({
      attributes: {
        aPosition: { ...shared, offset: 0, format: 'float32x2' },
        aPlace: { ...shared, offset: 8, format: 'float32x2' },
        aShape: { ...shared, offset: 16, format: 'float32x4' },
        aColour: { ...shared, offset: 32, format: 'unorm8x4' },
      },
      indexBuffer: indicesFor(FIRST_CAPACITY),
    });
  }

  /** Starts a quad. The shader's `aShape` says what the four numbers mean. */
  add(a: number, b: number, c: number, d: number, colour: number, alpha: number): void {
    if (this.count * QUAD_WORDS === this.floats.length) this.grow();
    const { floats } = this;
    const start = this.count++ * QUAD_WORDS;
    for (let at = start; at < start + QUAD_WORDS; at += VERTEX_WORDS) {
      floats[at + 4] = a;
      floats[at + 5] = b;
      floats[at + 6] = c;
      floats[at + 7] = d;
      this.words[at + 8] = pack(colour, alpha);
    }
  }

  /** Of the latest quad. Corners 0 and 1 are on one edge, and 2 and 3 opposite them. */
  setCorner(corner: number, x: number, y: number, placeX: number, placeY: number): void {
    const at = (this.count - 1) * QUAD_WORDS + corner * VERTEX_WORDS;
    this.floats[at] = x;
    this.floats[at + 1] = y;
    this.floats[at + 2] = placeX;
    this.floats[at + 3] = placeY;
  }

  setColour(corner: number, colour: number, alpha: number): void {
    this.words[(this.count - 1) * QUAD_WORDS + corner * VERTEX_WORDS + 8] = pack(colour, alpha);
  }

  upload(): void {
    if (this.count > 0) this.buffer.update(this.count * QUAD_WORDS * 4);
  }

  private grow(): void {
    const words = new Uint32Array(this.words.length * 2);
    words.set(this.words);
    this.words = words;
    this.buffer.data = this.floats = new Float32Array(words.buffer);
    this.geometry.indexBuffer.data = indicesFor(words.length / QUAD_WORDS);
  }
}

/** Bytes in the order red, green, blue, alpha. */
const pack = (colour: number, alpha: number): number =>
  ((alpha * 255) << 24) | ((colour & 0xff) << 16) | (colour & 0xff00) | (colour >> 16);
