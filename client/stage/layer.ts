import { Buffer, BufferUsage, Geometry } from 'pixi.js';
import { type Atlas, CELL, CELLS_ACROSS, PICTURE } from './atlas.ts';
import { SPREAD } from './distance-field.ts';

/** A layer drops whatever is drawn beyond this. */
const MAX_QUADS = 2048;
/** Position (2), place in the shape or the atlas (2), shape (4), colour (1). */
const VERTEX_WORDS = 9;
const QUAD_WORDS = VERTEX_WORDS * 4;
/** In place of a half width, this tells the shader to look in the atlas. */
const FROM_ATLAS = -1;

export interface ShapeStyle {
  angle?: number;
  corner?: number;
  /** Draws only this much of it, inwards from its edge. */
  rim?: number;
  alpha?: number;
}

export interface PictureStyle {
  angle?: number;
  /** Covers the picture by `wash`, from 0 to 1. */
  colour?: number;
  wash?: number;
  /** Draws only a line this wide round the picture. */
  rim?: number;
  alpha?: number;
}

const PLAIN = {};

/** A batch of shapes and emoji, drawn afresh each frame and sent to the graphics card as one. */
export class Layer {
  readonly geometry: Geometry;
  quads = 0;
  /** Room left round each shape for its outline. */
  margin = 0;

  private readonly atlas: Atlas;
  private readonly floats = new Float32Array(MAX_QUADS * QUAD_WORDS);
  private readonly words = new Uint32Array(this.floats.buffer);
  private readonly buffer = new Buffer({
    data: this.floats,
    usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
  });
  /** A symmetric 2 × 2 matrix. */
  private readonly strain = { xx: 1, xy: 0, yy: 1 };

  constructor(atlas: Atlas) {
    this.atlas = atlas;
    const shared = { buffer: this.buffer, stride: VERTEX_WORDS * 4 };
    this.geometry = new Geometry({
      attributes: {
        aPosition: { ...shared, offset: 0, format: 'float32x2' },
        aPlace: { ...shared, offset: 8, format: 'float32x2' },
        aShape: { ...shared, offset: 16, format: 'float32x4' },
        aColour: { ...shared, offset: 32, format: 'unorm8x4' },
      },
      indexBuffer: Uint16Array.from(
        { length: MAX_QUADS * 6 },
        (_, i) => Math.floor(i / 6) * 4 + ([0, 1, 2, 2, 1, 3][i % 6] ?? 0),
      ),
    });
  }

  /** Scales what follows about its own centre, in the stage's axes and so outside its rotation. */
  stretch(axis: number, along: number, across: number): void {
    const cos = Math.cos(axis);
    const sin = Math.sin(axis);
    this.strain.xx = along * cos * cos + across * sin * sin;
    this.strain.xy = (along - across) * cos * sin;
    this.strain.yy = along * sin * sin + across * cos * cos;
  }

  relax(): void {
    this.stretch(0, 1, 1);
  }

  box(
    x: number,
    y: number,
    width: number,
    height: number,
    colour: number,
    style: ShapeStyle = PLAIN,
  ): void {
    if (!(width > 0 && height > 0) || !this.admits(Math.max(width, height))) return;
    const halfWidth = width / 2;
    const halfHeight = height / 2;
    const right = halfWidth + this.margin;
    const bottom = halfHeight + this.margin;
    const corner = Math.min(style.corner ?? 0, halfWidth, halfHeight);
    this.position(x, y, right, bottom, style.angle ?? 0);
    this.place(-right, -bottom, right, bottom);
    this.finish(
      halfWidth,
      halfHeight,
      corner,
      style.rim ?? width + height,
      pack(colour, style.alpha ?? 1),
    );
  }

  disc(
    x: number,
    y: number,
    radius: number,
    colour: number,
    { rim, alpha }: ShapeStyle = PLAIN,
  ): void {
    this.box(x, y, radius * 2, radius * 2, colour, { corner: radius, rim, alpha });
  }

  /** With round ends. */
  line(
    x: number,
    y: number,
    toX: number,
    toY: number,
    width: number,
    colour: number,
    alpha = 1,
  ): void {
    const length = Math.hypot(toX - x, toY - y) + width;
    const angle = Math.atan2(toY - y, toX - x);
    this.box((x + toX) / 2, (y + toY) / 2, length, width, colour, { angle, corner: width, alpha });
  }

  emoji(key: string, x: number, y: number, width: number, style: PictureStyle = PLAIN): void {
    if (!this.admits(width / 2)) return;
    const { column, row } = this.atlas.cell(key);
    const texel = width / PICTURE;
    const { rim = 0 } = style;
    const half = Math.min(width / 2 + this.margin + rim, ((CELL - 1) * texel) / 2);
    const u = (column + 0.5) / CELLS_ACROSS;
    const v = (row + 0.5) / CELLS_ACROSS;
    const span = half / texel / CELL / CELLS_ACROSS;
    this.position(x, y, half, half, style.angle ?? 0);
    this.place(u - span, v - span, u + span, v + span);
    this.finish(
      FROM_ATLAS,
      SPREAD * texel,
      style.wash ?? 0,
      rim,
      pack(style.colour ?? 0, style.alpha ?? 1),
    );
  }

  /** For flat layers: `corners` is x and y of two points on one edge, then of the two opposite. */
  patch(
    corners: readonly number[],
    colour: number,
    alpha = 1,
    farColour = colour,
    farAlpha = alpha,
  ): void {
    if (this.quads === MAX_QUADS) return;
    for (let corner = 0; corner < 4; corner++) {
      const at = this.quads * QUAD_WORDS + corner * VERTEX_WORDS;
      this.floats[at] = corners[corner * 2] ?? 0;
      this.floats[at + 1] = corners[corner * 2 + 1] ?? 0;
      this.words[at + 8] = corner < 2 ? pack(colour, alpha) : pack(farColour, farAlpha);
    }
    this.quads++;
  }

  upload(): void {
    if (this.quads > 0) this.buffer.update(this.quads * QUAD_WORDS * 4);
  }

  /** Whatever has shrunk to less than its outline would show as a black speck. */
  private admits(size: number): boolean {
    return size > this.margin * 1.5 && this.quads < MAX_QUADS;
  }

  private position(x: number, y: number, right: number, bottom: number, angle: number): void {
    const { xx, xy, yy } = this.strain;
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    for (let corner = 0; corner < 4; corner++) {
      const across = corner & 1 ? right : -right;
      const down = corner & 2 ? bottom : -bottom;
      const dx = across * cos - down * sin;
      const dy = across * sin + down * cos;
      const at = this.quads * QUAD_WORDS + corner * VERTEX_WORDS;
      this.floats[at] = x + dx * xx + dy * xy;
      this.floats[at + 1] = y + dx * xy + dy * yy;
    }
  }

  private place(left: number, top: number, right: number, bottom: number): void {
    for (let corner = 0; corner < 4; corner++) {
      const at = this.quads * QUAD_WORDS + corner * VERTEX_WORDS;
      this.floats[at + 2] = corner & 1 ? right : left;
      this.floats[at + 3] = corner & 2 ? bottom : top;
    }
  }

  /** The shader's `aShape` says what the four numbers mean. */
  private finish(a: number, b: number, c: number, d: number, colour: number): void {
    for (let corner = 0; corner < 4; corner++) {
      const at = this.quads * QUAD_WORDS + corner * VERTEX_WORDS;
      this.floats[at + 4] = a;
      this.floats[at + 5] = b;
      this.floats[at + 6] = c;
      this.floats[at + 7] = d;
      this.words[at + 8] = colour;
    }
    this.quads++;
  }
}

/** Bytes in the order red, green, blue, alpha. */
const pack = (colour: number, alpha: number): number =>
  ((alpha * 255) << 24) | ((colour & 0xff) << 16) | (colour & 0xff00) | (colour >> 16);
