import { Matrix } from 'pixi.js';
import { clamp, lerp } from '../../shared/math/easing.ts';
import type { Entity } from '../../shared/track/entity.ts';
import type { ArenaLook } from '../../shared/track/look.ts';
import type { Camera } from '../juice/camera.ts';
import type { CloseUp } from '../juice/follower.ts';
import { pixelSizeFor, type Resolution } from './resolution.ts';

export const WALL_THICKNESS = 8;
/** Sky left round the walls, as a share of the arena's size. */
const BREATHING = 0.03;
/** The short side of the stage, in fixed layers' units. */
const FIXED_SHORT_SIDE = 270;
/** Each so many pixels on the short side enlarge names and numbers by their own size. */
const PIXELS_PER_TYPE_SCALE = 380;
const REFIT_SECONDS = 0.5;
const DUEL_RADIUS = 100;
/** More than any shake moves the picture. */
const OUT_OF_SIGHT_PX = 30;

type Arena = Entity<ArenaLook> | undefined;

/** Which part of the arena the canvas shows, and with how many pixels. */
export class View {
  resolution: Resolution = 'auto';
  /** Frames are due in real time and there is no graphics card, so every pixel costs. */
  software = false;
  /** That processor has other heavy work for each frame, such as encoding it. */
  busy = false;
  /** The canvas, in its own pixels. */
  width = 1;
  height = 1;
  /** Device pixels across one pixel of the canvas: whole, so that all are alike and sharp. */
  pixelSize = 1;
  /** Canvas pixels to a unit of the arena, and to a unit of the fixed layers. */
  zoom = 1;
  fixedZoom = 1;
  /** Canvas pixels to a pixel of the font that names are written in: whole, or a half more. */
  typeScale = 1;
  /** How much lettering in the arena's units must be enlarged to stay readable in a big arena. */
  lettering = 1;
  /** The point of the arena that is in the middle of the canvas. */
  x = 0;
  y = 0;
  /** From the arena, and from the fixed layers, to clip space. Both have their origin at the centre. */
  readonly world = new Matrix();
  readonly fixed = new Matrix();
  /** From the canvas's pixels, counted from its top left corner. */
  readonly screen = new Matrix();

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

  /** Shows the whole arena, or closes in on a part of it without straying past its walls. */
  follow(arena: Arena, closeUp: CloseUp | undefined, camera: Camera, seconds: number): void {
    const { deviceWidth, deviceHeight } = this;
    const whole = this.spanFor(arena, arena?.radius ?? DUEL_RADIUS);
    const lagging = (lag: number): number => (this.span > 0 ? Math.exp(-seconds / lag) : 0);
    const behind = lagging(closeUp?.lagSeconds ?? REFIT_SECONDS);
    this.span = lerp(Math.min(whole, closeUp?.span ?? whole), this.span, lagging(REFIT_SECONDS));

    // Set by the arena's first size, so that pixels do not change as it closes in.
    const fullSpan = this.spanFor(arena, arena?.look.radius ?? DUEL_RADIUS);
    this.pixelSize = pixelSizeFor(this, deviceWidth, deviceHeight, fullSpan);
    this.width = Math.ceil(deviceWidth / this.pixelSize);
    this.height = Math.ceil(deviceHeight / this.pixelSize);

    const short = Math.min(deviceWidth, deviceHeight) / this.pixelSize;
    this.zoom = short / this.span;
    this.fixedZoom = short / FIXED_SHORT_SIDE;
    this.typeScale = Math.max(1, Math.floor((2 * short) / PIXELS_PER_TYPE_SCALE) / 2);
    this.lettering = Math.sqrt(Math.max(1, this.span / FIXED_SHORT_SIDE));

    const size = sizeOf(arena, arena?.radius ?? DUEL_RADIUS);
    const pan = (from: number, to: number | undefined, middle: number, spare: number): number => {
      const within = (at: number) =>
        clamp(at, middle - Math.max(0, spare) / 2, middle + Math.max(0, spare) / 2);
      return within(lerp(within(to ?? middle), from, behind));
    };
    this.x = pan(this.x, closeUp?.x, arena?.x ?? 0, size.width - this.width / this.zoom);
    this.y = pan(this.y, closeUp?.y, arena?.y ?? 0, size.height - this.height / this.zoom);
    this.project(camera);
  }

  /** Whether anything between these heights in the arena can be in the picture. */
  shows(top: number, bottom: number): boolean {
    const reach = this.height / this.zoom / 2 + OUT_OF_SIGHT_PX;
    return bottom > this.y - reach && top < this.y + reach;
  }

  /** Where a point of the arena is on the canvas. */
  toCanvas(point: { x: number; y: number }): { x: number; y: number } {
    const { x, y } = this.world.apply(point);
    return { x: ((1 + x) * this.width) / 2, y: ((1 - y) * this.height) / 2 };
  }

  /** What is at a point of the canvas, given as shares of its width and height. */
  toArena(across: number, down: number): { x: number; y: number } {
    const { x, y } = this.world.applyInverse({ x: 2 * across - 1, y: 1 - 2 * down });
    return { x, y };
  }

  private project(camera: Camera): void {
    const { focusX, focusY } = camera;
    const clipX = 2 / this.width;
    const clipY = -2 / this.height;
    this.screen.set(clipX, 0, 0, clipY, -1, 1);
    this.fixed.identity().scale(this.fixedZoom * clipX, this.fixedZoom * clipY);
    this.world
      .identity()
      .translate(-focusX, -focusY)
      .scale(camera.zoom, camera.zoom)
      .rotate(camera.angle)
      .translate(focusX + camera.x - this.x, focusY + camera.y - this.y)
      .scale(this.zoom * clipX, this.zoom * clipY);
  }

  private spanFor(arena: Arena, radius: number): number {
    const { deviceWidth, deviceHeight } = this;
    const { width, height } = sizeOf(arena, radius);
    return (
      Math.max(width / deviceWidth, height / deviceHeight) * Math.min(deviceWidth, deviceHeight)
    );
  }
}

/** With its walls, the room that it needs to turn, and a little sky. */
function sizeOf(arena: Arena, radius: number): { width: number; height: number } {
  const { sides = 4, aspect = 1, outline, finish } = arena?.look ?? {};
  // A share of a course's length would be a whole picture of sky.
  if (finish !== undefined)
    return { width: 2 * (radius * aspect + WALL_THICKNESS), height: 2 * radius };
  const wall = outline ? 0 : WALL_THICKNESS;
  const level = sides === 4 && !arena?.spin && !arena?.angle;
  const scale = (2 * (1 + BREATHING)) / (level ? 1 : Math.cos(Math.PI / sides));
  return {
    width: (radius * aspect + wall) * scale,
    height: (radius + wall) * scale,
  };
}
