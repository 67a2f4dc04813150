import { Matrix } from 'pixi.js';
import { clamp, lerp } from '../../shared/math/easing.ts';
import type { Entity } from '../../shared/track/entity.ts';
import type { ArenaLook } from '../../shared/track/look.ts';
import type { Camera } from '../juice/camera.ts';

export const WALL_THICKNESS = 8;
/** Sky left round the walls, as a share of the arena's size: more where there is width to spare. */
const BREATHING = { tight: 0.05, roomy: 0.12 };
/** The short side of the stage: in fixed layers' units, and in the canvas pixels that it aims for. */
const FIXED_SHORT_SIDE = 270;
const SHORT_SIDE_PIXELS = { least: 340, most: 640 };
const REFIT_SECONDS = 0.5;
const DUEL_RADIUS = 100;

/** Which part of the arena the canvas shows, and with how many pixels. */
export class View {
  /** The canvas, in its own pixels. */
  width = 1;
  height = 1;
  /** Device pixels across one pixel of the canvas: whole, so that all are alike and sharp. */
  pixelSize = 1;
  /** Canvas pixels to a unit of the arena, and to a unit of the fixed layers. */
  zoom = 1;
  fixedZoom = 1;
  /** How much lettering must be enlarged to stay readable in a big arena. */
  lettering = 1;
  /** From the arena, and from the fixed layers, to clip space. Both have their origin at the centre. */
  readonly world = new Matrix();
  readonly fixed = new Matrix();

  private deviceWidth = 1;
  private deviceHeight = 1;
  /** Units of the arena across the short side. */
  private span = 0;

  resize(deviceWidth: number, deviceHeight: number): void {
    this.deviceWidth = Math.max(1, deviceWidth);
    this.deviceHeight = Math.max(1, deviceHeight);
    this.refit();
  }

  /** Makes the next `follow` jump rather than glide. */
  refit(): void {
    this.span = 0;
  }

  follow(arena: Entity<ArenaLook> | undefined, camera: Camera, seconds: number): void {
    const { deviceWidth, deviceHeight } = this;
    const deviceShort = Math.min(deviceWidth, deviceHeight);
    const wanted = this.spanFor(arena, arena?.radius ?? DUEL_RADIUS);
    this.span =
      this.span > 0 ? lerp(wanted, this.span, Math.exp(-seconds / REFIT_SECONDS)) : wanted;

    // Set by the arena's first size, so that pixels do not change as it closes in.
    const fullSpan = this.spanFor(arena, arena?.look.radius ?? DUEL_RADIUS);
    const pixels = clamp(fullSpan, SHORT_SIDE_PIXELS.least, SHORT_SIDE_PIXELS.most);
    this.pixelSize = Math.max(1, Math.round(deviceShort / pixels));
    this.width = Math.ceil(deviceWidth / this.pixelSize);
    this.height = Math.ceil(deviceHeight / this.pixelSize);

    const short = deviceShort / this.pixelSize;
    this.zoom = short / this.span;
    this.fixedZoom = short / FIXED_SHORT_SIDE;
    this.lettering = Math.sqrt(Math.max(1, this.span / FIXED_SHORT_SIDE));

    const { focusX, focusY } = camera;
    const clipX = 2 / this.width;
    const clipY = -2 / this.height;
    this.fixed.identity().scale(this.fixedZoom * clipX, this.fixedZoom * clipY);
    this.world
      .identity()
      .translate(-focusX, -focusY)
      .scale(camera.zoom, camera.zoom)
      .rotate(camera.angle)
      .translate(focusX + camera.x - (arena?.x ?? 0), focusY + camera.y - (arena?.y ?? 0))
      .scale(this.zoom * clipX, this.zoom * clipY);
  }

  private spanFor(arena: Entity<ArenaLook> | undefined, radius: number): number {
    const { sides = 4, aspect = 1 } = arena?.look ?? {};
    const level = sides === 4 && !arena?.spin && !arena?.angle;
    const toCorner = level ? 1 : 1 / Math.cos(Math.PI / sides);
    const width = 2 * (radius * aspect + WALL_THICKNESS) * toCorner;
    const height = 2 * (radius + WALL_THICKNESS) * toCorner;
    const byWidth = width / this.deviceWidth;
    const byHeight = height / this.deviceHeight;
    const breathing = level && byHeight > byWidth * 1.2 ? BREATHING.roomy : BREATHING.tight;
    return (
      Math.max(byWidth, byHeight) * (1 + breathing) * Math.min(this.deviceWidth, this.deviceHeight)
    );
  }
}
