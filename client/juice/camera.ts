import { cubicIn, cubicOut, lerp, progress } from '../../shared/math/easing.ts';
import type { Cue } from './cue.ts';
import type { CameraEffect } from './effects.ts';
import { Spring } from './spring.ts';

/** It never turns: a wall a hair off level shows as a step that crawls along it. */
const DRIFT = { pixels: 2, hertz: 0.25 };
const TRAUMA_HERTZ = 5;
const JITTER_HERTZ = 24;

/** The latest firing of an effect: a new one replaces the one in flight. */
type Running<Kind> = Extract<CameraEffect, { do: Kind }> & { since: number; scale: number };

/** Smooth, within ±1, and different on each channel. */
const noise = (channel: number, time: number): number =>
  Math.sin(time * 6.28 + channel * 1.7) * 0.6 + Math.sin(time * 3.9 + channel * 4.3) * 0.4;

/** How the view departs from its resting place. */
export class Camera {
  x = 0;
  y = 0;
  angle = 0;
  zoom = 1;
  /** The point that stays still on screen while it zooms. */
  focusX = 0;
  focusY = 0;

  private now = 0;
  private jitter: Running<'jitter'> | undefined;
  private trauma: Running<'trauma'> | undefined;
  private punch: Running<'punch'> | undefined;
  private readonly pushX = new Spring();
  private readonly pushY = new Spring();

  /** `scale` tones shakes down, for a crowd that would never let the camera rest. */
  apply(effect: CameraEffect, cue: Cue, scale: number): void {
    const start = { since: this.now, scale };
    switch (effect.do) {
      case 'jitter':
        this.jitter = { ...effect, ...start };
        break;
      case 'trauma':
        this.trauma = { ...effect, ...start };
        break;
      case 'push':
        this.pushX.pull(Math.cos(cue.direction) * effect.pixels * scale, effect);
        this.pushY.pull(Math.sin(cue.direction) * effect.pixels * scale, effect);
        break;
      case 'punch':
        this.punch = { ...effect, ...start };
        this.focusX = cue.x;
        this.focusY = cue.y;
    }
  }

  advance(seconds: number): void {
    const now = (this.now += seconds);
    const { jitter, trauma, pushX, pushY } = this;
    pushX.advance(seconds);
    pushY.advance(seconds);
    this.x = pushX.value;
    this.y = pushY.value;
    this.angle = 0;
    this.shake(DRIFT.hertz, DRIFT.pixels, 0);
    if (jitter) {
      const left = 1 - progress(now - jitter.since, 0, jitter.seconds);
      if (left > 0) this.shake(JITTER_HERTZ, jitter.pixels * jitter.scale * left, 0);
    }
    if (trauma) {
      const force = (1 - progress(now - trauma.since, 0, trauma.seconds)) ** 2 * trauma.scale;
      if (force > 0) this.shake(TRAUMA_HERTZ, trauma.pixels * force, trauma.radians * force);
    }
    this.zoom = this.punch ? punchZoom(this.punch, now - this.punch.since) : 1;
  }

  rest(): void {
    this.jitter = this.trauma = this.punch = undefined;
    this.x = this.y = this.angle = this.pushX.value = this.pushY.value = 0;
    this.zoom = 1;
  }

  private shake(hertz: number, pixels: number, radians: number): void {
    const time = this.now * hertz;
    this.x += noise(0, time) * pixels;
    this.y += noise(1, time * 0.83) * pixels;
    this.angle += noise(2, time * 0.71) * radians;
  }
}

function punchZoom(punch: Running<'punch'>, age: number): number {
  const release = punch.in + punch.hold;
  if (age >= release + punch.out) return 1;
  const depth =
    age < punch.in
      ? cubicIn(age / punch.in)
      : 1 - cubicOut(progress(age, release, release + punch.out));
  return lerp(1, punch.zoom, depth);
}
