import { TAU } from '../../shared/math/trig.ts';
import type { Atlas, Sprite } from './atlas.ts';
import { SPREAD } from './distance-field.ts';
import { QuadBuffer } from './quad-buffer.ts';

/** In place of a half width, this tells the shader to look in the atlas. */
const FROM_ATLAS = -1;
/** In place of a wash, this tells it to multiply the picture by the colour. */
const MULTIPLY = -1;
const QUADS_IN_A_RING = 12;

export interface ShapeStyle {
  angle?: number;
  corner?: number;
  /** Draws only this much of it, inwards from its edge. */
  rim?: number;
  alpha?: number;
}

export interface RingStyle {
  /** Draws only an arc, clockwise from this bearing. */
  from?: number;
  sweep?: number;
  alpha?: number;
}

/** Lengthens a picture `by` so much, repeating its cross-section from the share `at` of the way across. */
export interface Cut {
  at: number;
  by: number;
}

export interface PictureStyle {
  angle?: number;
  /** Covers the picture by `wash`, from 0 to 1. */
  colour?: number;
  wash?: number;
  /** Draws only a line this wide round the picture. */
  rim?: number;
  alpha?: number;
  /** Turns the picture inside its square first, and shrinks it to fit. */
  turn?: number;
  cut?: Cut;
}

const PLAIN = {};

/** A batch of shapes and emoji, drawn afresh each frame and sent to the graphics card as one. */
export class Layer {
  readonly quads = new QuadBuffer();
  /** Room left round each shape for its outline. */
  margin = 0;
  /** Canvas pixels to each of its units. */
  zoom = 1;

  private readonly atlas: Atlas;
  /** A symmetric 2 × 2 matrix. */
  private readonly strain = { xx: 1, xy: 0, yy: 1 };

  constructor(atlas: Atlas) {
    this.atlas = atlas;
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
    if (!(width > 0 && height > 0) || !this.outgrowsOutline(Math.max(width, height))) return;
    const halfWidth = width / 2;
    const halfHeight = height / 2;
    const right = halfWidth + this.margin;
    const bottom = halfHeight + this.margin;
    const corner = Math.min(style.corner ?? 0, halfWidth, halfHeight);
    const rim = style.rim ?? width + height;
    this.quads.add(halfWidth, halfHeight, corner, rim, colour, style.alpha ?? 1);
    this.place(x, y, style.angle ?? 0, -right, right, bottom, -right, right, 0, bottom);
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

  /** A band inwards from `radius`. Unlike a disc's rim, it costs nothing for the hole in it. */
  ring(
    x: number,
    y: number,
    radius: number,
    width: number,
    colour: number,
    { from = 0, sweep = TAU, alpha = 1 }: RingStyle = PLAIN,
  ): void {
    if (!(width > 0 && sweep > 0) || !this.outgrowsOutline(radius * 2)) return;
    const pieces = Math.ceil((Math.min(sweep, TAU) / TAU) * QUADS_IN_A_RING);
    const step = Math.min(sweep, TAU) / pieces;
    const outer = (radius + this.margin) / Math.cos(step / 2);
    const inner = Math.max(0, radius - width - this.margin);
    for (let piece = 0; piece < pieces; piece++) {
      this.quads.add(radius, radius, radius, width, colour, alpha);
      for (let corner = 0; corner < 4; corner++) {
        const bearing = from + (piece + (corner >> 1)) * step;
        const dx = Math.cos(bearing) * (corner & 1 ? outer : inner);
        const dy = Math.sin(bearing) * (corner & 1 ? outer : inner);
        this.quads.setCorner(corner, x + dx, y + dy, dx, dy);
      }
    }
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
    if (!this.outgrowsOutline(width / 2)) return;
    const sprite = this.atlas.emoji(key, width * this.zoom, style.turn);
    if (!sprite) return;
    const { angle = 0, rim = 0, wash = 0, colour = 0, alpha = 1, cut } = style;
    const texel = width / (sprite.width - 2 * SPREAD);
    const half = Math.min(width / 2 + this.margin + rim, ((sprite.width - 1) * texel) / 2);
    const u = sprite.x + sprite.width / 2;
    const v = sprite.y + sprite.height / 2;
    const span = half / texel;
    const slice = (left: number, right: number, fromU: number, toU: number): void => {
      this.quads.add(FROM_ATLAS, SPREAD * texel, wash, rim, colour, alpha);
      this.place(x, y, angle, left, right, half, fromU, toU, v, span);
    };
    if (!cut) return slice(-half, half, u - span, u + span);
    const at = (cut.at - 0.5) * width;
    const cutU = u + at / texel;
    const shift = cut.by / 2;
    slice(-half - shift, at - shift, u - span, cutU);
    slice(at - shift, at + shift, cutU, cutU);
    slice(at + shift, half + shift, cutU, u + span);
  }

  /** The picture of a line of text, once it is ready. */
  lettering(text: string, scale: number): Sprite | undefined {
    return this.atlas.text(text, scale);
  }

  /** Draws lettering from its top left corner, a texel to a unit. */
  write({ x, y, width, height }: Sprite, left: number, top: number, colour: number): void {
    const [right, bottom] = [width / 2, height / 2];
    this.quads.add(FROM_ATLAS, 1, MULTIPLY, 0, colour, 1);
    this.place(
      left + right,
      top + bottom,
      0,
      -right,
      right,
      bottom,
      x,
      x + width,
      y + bottom,
      bottom,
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
    this.quads.add(0, 0, 0, 0, colour, alpha);
    for (let corner = 0; corner < 4; corner++) {
      this.quads.setCorner(corner, corners[corner * 2] ?? 0, corners[corner * 2 + 1] ?? 0, 0, 0);
      if (corner >= 2) this.quads.setColour(corner, farColour, farAlpha);
    }
  }

  /** Whatever has shrunk to less than its outline would show as a black speck. */
  private outgrowsOutline(size: number): boolean {
    return size > this.margin * 1.5;
  }

  /**
   * Puts the latest quad from `left` to `right` of a point and `half` above and below it, turned
   * about that point. The rest say which part of its shape, or of the atlas, it shows.
   */
  private place(
    x: number,
    y: number,
    angle: number,
    left: number,
    right: number,
    half: number,
    fromU: number,
    toU: number,
    v: number,
    halfV: number,
  ): void {
    const { xx, xy, yy } = this.strain;
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    for (let corner = 0; corner < 4; corner++) {
      const across = corner & 1 ? right : left;
      const down = corner & 2 ? half : -half;
      const dx = across * cos - down * sin;
      const dy = across * sin + down * cos;
      this.quads.setCorner(
        corner,
        x + dx * xx + dy * xy,
        y + dx * xy + dy * yy,
        corner & 1 ? toU : fromU,
        corner & 2 ? v + halfV : v - halfV,
      );
    }
  }
}
